//! One hand of Whist: a deal and the cards played from it.

use serde::{Deserialize, Serialize};

use super::{Deal, Illegal, Seat, Table, View, claim};
use crate::games::cards::{Card, CardSet};

/// Every card on its table was legal when it was played.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Record", into = "Record")]
pub struct Play {
    deal: Deal,
    table: Table,
    claimed_at: Option<usize>,
}

impl Play {
    pub fn new(deal: Deal) -> Self {
        Self { deal, table: Table::new(deal.dealer(), deal.turn_up()), claimed_at: None }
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
        Self { table: self.table.rewound(cards), ..Self::new(self.deal) }
    }

    /// Gives the rest of the tricks to the player on lead, if they [are sure](claim::can_claim), and
    /// plays the cards out.
    pub fn claim(&mut self) -> Result<(), Illegal> {
        let claimant = self.view().filter(claim::can_claim).ok_or(Illegal::Claim)?.seat();
        self.claimed_at = Some(self.table.cards().len());
        while let Some(card) = self.view().and_then(|view| claim::next_card(&view, claimant)) {
            self.play(card)?;
        }
        Ok(())
    }

    /// How many cards were down when the rest were claimed. Nobody chose those after them.
    pub fn claimed_at(&self) -> Option<usize> {
        self.claimed_at
    }

    /// The same cards, with every hand moved `steps` seats to the left.
    pub fn turned(&self, steps: usize) -> Self {
        let mut turned = Self::new(self.deal.turned(steps));
        self.table.cards().iter().for_each(|&card| turned.table.push(card));
        Self { claimed_at: self.claimed_at, ..turned }
    }

    /// Fails at the first card that is not legal.
    pub(super) fn of(
        deal: Deal,
        cards: &[Card],
        claimed_at: Option<usize>,
    ) -> Result<Self, Illegal> {
        let mut play = Self::new(deal);
        cards.iter().try_for_each(|&card| play.play(card))?;
        let fits = claimed_at.is_none_or(|at| play.table.is_over() && at < cards.len());
        if fits { Ok(Self { claimed_at, ..play }) } else { Err(Illegal::Claim) }
    }
}

#[derive(Serialize, Deserialize)]
struct Record {
    deal: Deal,
    cards: Vec<Card>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    claimed_at: Option<usize>,
}

impl From<Play> for Record {
    fn from(play: Play) -> Self {
        Self { deal: play.deal, cards: play.table.cards().to_vec(), claimed_at: play.claimed_at }
    }
}

impl TryFrom<Record> for Play {
    type Error = Illegal;

    fn try_from(record: Record) -> Result<Self, Illegal> {
        Self::of(record.deal, &record.cards, record.claimed_at)
    }
}
