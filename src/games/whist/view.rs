//! What the player on turn can see, and what follows from it.

use serde::{Deserialize, Serialize};

use super::{Illegal, Seat, Table};
use crate::games::cards::{Card, CardSet, Suit};

/// The table and one hand. There is always a card to play.
///
/// Bots take nothing else, so they cannot look at another hand:
///
/// ```compile_fail,E0308
/// use veranda::games::whist::{Deal, Play, Seat, bots};
/// bots::club(&Play::new(Deal::shuffled(Seat::North, 1)));
/// ```
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Unchecked")]
pub struct View {
    table: Table,
    hand: CardSet,
}

impl View {
    /// The view of whoever is on turn after `cards`, who has `hand` left.
    pub fn new(
        dealer: Seat,
        turn_up: Card,
        cards: &[Card],
        hand: CardSet,
    ) -> Result<Self, Illegal> {
        Self::of(Table::after(dealer, turn_up, cards)?, hand)
    }

    /// The view of whoever is on turn at `table`.
    pub fn of(table: Table, hand: CardSet) -> Result<Self, Illegal> {
        let fits = hand.len() == table.cards_left(table.turn()) && hand - table.played() == hand;
        if fits && !hand.is_empty() { Ok(Self { table, hand }) } else { Err(Illegal::View) }
    }

    pub fn table(&self) -> &Table {
        &self.table
    }

    pub fn seat(&self) -> Seat {
        self.table.turn()
    }

    pub fn trump(&self) -> Suit {
        self.table.trump()
    }

    pub fn hand(&self) -> CardSet {
        self.hand
    }

    /// Never empty.
    pub fn legal(&self) -> CardSet {
        self.table.legal(self.hand)
    }

    /// The cards in the other three hands.
    pub fn unseen(&self) -> CardSet {
        CardSet::DECK - self.hand - self.table.played()
    }

    /// The unseen cards that another seat could have, given the suits that it has failed to
    /// follow and the card that the dealer showed.
    pub fn may_hold(&self, seat: Seat) -> CardSet {
        let cards = self.unseen() - self.table.shown_out(seat);
        if seat == self.table.dealer() { cards } else { cards.without(self.table.turn_up()) }
    }

    /// Whether no other hand has a higher card of its suit.
    pub fn is_master(&self, card: Card) -> bool {
        self.unseen().above(card).is_empty()
    }

    /// The lowest card of the hand that is as good as `card`: no card that is unseen, or in the
    /// present trick, lies between them.
    pub fn lowest_equal(&self, card: Card) -> Card {
        let live = self.unseen() | self.table.current().trick.cards.iter().copied().collect();
        let lower = self.hand.below(card);
        lower.iter().find(|&low| live.above(low) == live.above(card)).unwrap_or(card)
    }

    /// One legal card for each different play.
    pub fn choices(&self) -> CardSet {
        self.legal().iter().map(|card| self.lowest_equal(card)).collect()
    }
}

#[derive(Deserialize)]
struct Unchecked {
    table: Table,
    hand: CardSet,
}

impl TryFrom<Unchecked> for View {
    type Error = Illegal;

    fn try_from(view: Unchecked) -> Result<Self, Illegal> {
        Self::of(view.table, view.hand)
    }
}
