//! One person's play of a deal, for another to compare with theirs.

use serde::{Deserialize, Serialize};

use super::{FinishedHand, Play, Seat, Seating, bots};
use crate::games::{
    common::{stored::Stored, text::count},
    room::{Name, Profile},
};

/// A link holds one of these. Its cards are checked, but who chose them is taken on trust.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct SharedResult {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub name: Option<Name>,
    pub seat: Seat,
    pub hand: FinishedHand,
}

impl Stored for SharedResult {
    const FORMAT: &'static str = "whist.result";
}

impl SharedResult {
    /// That of this screen's first seat, once the hand is over. A seat with no name takes the one
    /// that its player uses in rooms.
    pub fn own(play: &Play, seating: &Seating, profile: &Profile) -> Option<Self> {
        let &seat = seating.own.first()?;
        let name = seating.names[seat as usize].clone().or(profile.name.parse().ok());
        Some(Self { name, seat, hand: FinishedHand::new(play)? })
    }

    pub fn player(&self) -> String {
        self.name.as_ref().map_or_else(|| "Your friend".to_owned(), Name::to_string)
    }

    pub fn tricks(&self) -> u8 {
        self.hand.table().tricks_won(self.seat.side())
    }

    /// How many more tricks than par it took, or fewer.
    pub fn over_par(&self) -> i32 {
        i32::from(self.tricks()) - i32::from(bots::par(self.hand.deal(), self.seat.side()))
    }

    /// `8 tricks, 1 better than par`.
    pub fn against_par(&self) -> String {
        format!("{}, {}", count(self.tricks().into(), "trick"), par_in_words(self.over_par()))
    }

    /// How many cards this and another play of the deal share before they part. `None` if all.
    pub fn parts_from(&self, other: &Play) -> Option<usize> {
        self.hand.table().cards().iter().zip(other.table().cards()).position(|(a, b)| a != b)
    }
}

/// It avoids "over" and "under", which a golfer would read the wrong way round.
pub(crate) fn par_in_words(over_par: i32) -> String {
    match over_par {
        0 => "level with par".to_owned(),
        1.. => format!("{over_par} better than par"),
        _ => format!("{} short of par", over_par.unsigned_abs()),
    }
}
