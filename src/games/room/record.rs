//! A player's own record of games with friends. It is kept on their device, not by the referee.

use std::marker::PhantomData;

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::{Placing, RoomGame, Token};
use crate::games::common::{self, Id, Outcome, stored::Stored};

/// How many seats version 1 remembered.
const SEATS: usize = 32;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, bound = "G: Default")]
pub struct Record<G> {
    pub won: u32,
    pub tied: u32,
    pub lost: u32,
    /// In the totals of version 1 only: the last game counted at each recent seat.
    counted: Vec<(Token, u32)>,
    /// What each game has added to the totals, and whether that is final.
    #[serde(skip)]
    games: FxHashMap<Id, (Placing, bool)>,
    #[serde(skip)]
    game: PhantomData<G>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Tally {
    /// How a game stood when its player left. It counts until the room says how the game ended.
    Standing(Id, Placing),
    Final(Id, Placing),
    /// These three are final too, and do not name their game.
    Won,
    Tied,
    Lost,
}

impl<G: RoomGame> Stored for Record<G> {
    const FORMAT: &'static str = G::RECORD_FORMAT;
}

impl<G: RoomGame> Record<G> {
    pub fn played(&self) -> u32 {
        self.won.saturating_add(self.tied).saturating_add(self.lost)
    }

    /// How a game ended for a seat.
    pub fn result(seat: Token, (game, placing): (u32, Placing)) -> Outcome {
        let id = Id::of(&(seat, game));
        Outcome::new::<Self>(id.clone(), &Tally::Final(id, placing))
    }

    /// How a game stood for a seat whose player went before the end.
    pub fn standing(seat: Token, (game, placing): (u32, Placing)) -> Outcome {
        let tally = Tally::Standing(Id::of(&(seat, game)), placing);
        Outcome::new::<Self>(Id::of(&tally), &tally)
    }

    /// The last results that the totals of version 1 hold, which a seat may be shown again.
    pub fn counted_before(&self) -> impl Iterator<Item = Outcome> {
        self.counted.iter().map(|&(seat, game)| Self::result(seat, (game, Placing::Tied)))
    }

    fn change(&mut self, placing: Placing, by: i32) {
        let total = match placing {
            Placing::Won => &mut self.won,
            Placing::Tied => &mut self.tied,
            Placing::Lost => &mut self.lost,
        };
        *total = total.saturating_add_signed(by);
    }
}

impl<G: RoomGame> common::Record for Record<G> {
    type Result = Tally;

    fn count(&mut self, tally: Tally) {
        let (game, placing, is_final) = match tally {
            Tally::Standing(game, placing) => (game, placing, false),
            Tally::Final(game, placing) => (game, placing, true),
            Tally::Won => return self.change(Placing::Won, 1),
            Tally::Tied => return self.change(Placing::Tied, 1),
            Tally::Lost => return self.change(Placing::Lost, 1),
        };
        match self.games.get(&game) {
            Some((_, true)) => return,
            Some(&(earlier, false)) => self.change(earlier, -1),
            None => {}
        }
        self.games.insert(game, (placing, is_final));
        self.change(placing, 1);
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
