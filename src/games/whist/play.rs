//! One hand of Whist: a deal and the cards played from it.

use serde::{Deserialize, Serialize};

use super::{Deal, Illegal, Seat, Table, View};
use crate::games::cards::{Card, CardSet};

/// Every card on its table was legal when it was played.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Record", into = "Record")]
pub struct Play {
    deal: Deal,
    table: Table,
}

impl Play {
    pub fn new(deal: Deal) -> Self {
        Self { deal, table: Table::new(deal.dealer(), deal.turn_up()) }
    }

    pub fn deal(&self) -> &Deal {
        &self.deal
    }

    pub fn table(&self) -> &Table {
        &self.table
    }

    /// The cards that `seat` still holds.
    pub fn hand(&self, seat: Seat) -> CardSet {
        self.deal.hand(seat) - self.table.played()
    }

    /// What the player on turn may play.
    pub fn legal(&self) -> CardSet {
        self.table.legal(self.hand(self.table.turn()))
    }

    /// What the player on turn knows. `None` once the hand is over.
    pub fn view(&self) -> Option<View> {
        View::of(self.table.clone(), self.hand(self.table.turn())).ok()
    }

    /// Plays a card for the player on turn. An illegal card changes nothing.
    pub fn play(&mut self, card: Card) -> Result<(), Illegal> {
        if !self.hand(self.table.turn()).contains(card) {
            return Err(Illegal::NotHeld(card));
        }
        if !self.legal().contains(card) {
            return Err(Illegal::Revoke(card));
        }
        self.table.push(card);
        Ok(())
    }

    /// The position after only the first `cards` cards.
    pub fn rewound(&self, cards: usize) -> Self {
        let mut earlier = self.clone();
        earlier.table.truncate(cards);
        earlier
    }
}

#[derive(Serialize, Deserialize)]
struct Record {
    deal: Deal,
    cards: Vec<Card>,
}

impl From<Play> for Record {
    fn from(play: Play) -> Self {
        Self { deal: play.deal, cards: play.table.cards().to_vec() }
    }
}

impl TryFrom<Record> for Play {
    type Error = Illegal;

    fn try_from(record: Record) -> Result<Self, Illegal> {
        let mut play = Self::new(record.deal);
        record.cards.into_iter().try_for_each(|card| play.play(card))?;
        Ok(play)
    }
}
