//! A player's own record of games with friends. It is kept on their device, not by the referee.

use serde::{Deserialize, Serialize};

use super::{Placing, RoomView, Status};
use crate::games::{
    common::{self, Id, Outcome, stored::Stored},
    wordle::protocol::Token,
};

/// How many seats version 1 remembered.
const SEATS: usize = 32;

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Record {
    pub won: u32,
    pub tied: u32,
    pub lost: u32,
    /// In the totals of version 1 only: the last game counted at each recent seat.
    counted: Vec<(Token, u32)>,
}

impl Stored for Record {
    const FORMAT: &'static str = "rooms.record";
}

impl Record {
    pub fn played(&self) -> u32 {
        self.won.saturating_add(self.tied).saturating_add(self.lost)
    }

    /// The result in a view, if it has one. A game that never ends, as when its referee goes away,
    /// is never counted.
    pub fn result(seat: Token, view: &RoomView) -> Option<Outcome> {
        Some(Self::outcome(seat, view.game_number(), view.your_part()?.placing?))
    }

    /// Leaving in the middle of a game loses it, and no later view will say so.
    pub fn result_of_leaving(seat: Token, view: &RoomView) -> Option<Outcome> {
        let is_lost = view.is_playing() && view.your_part()?.status != Status::Solved;
        is_lost.then(|| Self::outcome(seat, view.game_number(), Placing::Lost))
    }

    /// The last results that the totals of version 1 hold, which a seat may be shown again.
    pub fn counted_before(&self) -> impl Iterator<Item = Outcome> {
        self.counted.iter().map(|&(seat, game)| Self::outcome(seat, game, Placing::Tied))
    }

    fn outcome(seat: Token, game: u32, placing: Placing) -> Outcome {
        Outcome::new::<Self>(Id::of(&(seat, game)), &placing)
    }
}

impl common::Record for Record {
    type Result = Placing;

    fn count(&mut self, placing: Placing) {
        let tally = match placing {
            Placing::Won => &mut self.won,
            Placing::Tied => &mut self.tied,
            Placing::Lost => &mut self.lost,
        };
        *tally = tally.saturating_add(1);
    }

    fn add(&mut self, other: &Self) {
        self.won = self.won.saturating_add(other.won);
        self.tied = self.tied.saturating_add(other.tied);
        self.lost = self.lost.saturating_add(other.lost);
    }

    fn could_become(&self, later: &Self) -> bool {
        let is_remembered = |&(seat, game): &(Token, u32)| {
            later.counted.len() >= SEATS
                || later.counted.iter().any(|it| it.0 == seat && it.1 >= game)
        };
        self.won <= later.won
            && self.tied <= later.tied
            && self.lost <= later.lost
            && self.counted.iter().all(is_remembered)
    }
}
