//! A player's own record of games with friends. It is kept on their device, not by the referee.

use serde::{Deserialize, Serialize};

use super::{Placing, RoomView, Status};
use crate::games::{common::stored::Stored, wordle::protocol::Token};

/// How many seats are remembered, so that returning to one does not count its last game again.
const SEATS: usize = 32;

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Record {
    pub won: u32,
    pub tied: u32,
    pub lost: u32,
    /// The last game counted at each recent seat.
    counted: Vec<(Token, u32)>,
}

impl Stored for Record {
    const FORMAT: &'static str = "rooms.record";
}

impl Record {
    pub fn played(&self) -> u32 {
        self.won.saturating_add(self.tied).saturating_add(self.lost)
    }

    /// The result in a view, if it has one that is not counted yet. A game that never ends, as
    /// when its referee goes away, is never counted.
    pub fn uncounted(&self, seat: Token, view: &RoomView) -> Option<Placing> {
        let counted = |&(own, last): &(Token, u32)| own == seat && last >= view.game_number();
        view.your_part()?.placing.filter(|_| !self.counted.iter().any(counted))
    }

    /// Leaving in the middle of a game loses it, and no later view will say so.
    pub fn count_leaving(&mut self, view: &RoomView) {
        let unsolved = view.your_part().is_some_and(|you| you.status != Status::Solved);
        self.lost = self.lost.saturating_add((view.is_playing() && unsolved).into());
    }

    pub fn count(&mut self, seat: Token, view: &RoomView) {
        let tally = match self.uncounted(seat, view) {
            Some(Placing::Won) => &mut self.won,
            Some(Placing::Tied) => &mut self.tied,
            Some(Placing::Lost) => &mut self.lost,
            None => return,
        };
        *tally = tally.saturating_add(1);
        self.counted.retain(|&(own, _)| own != seat);
        self.counted.insert(0, (seat, view.game_number()));
        self.counted.truncate(SEATS);
    }
}
