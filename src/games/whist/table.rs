//! What all four players have seen.

use serde::{Deserialize, Serialize};

use super::{Illegal, Seat, Side, TRICKS};
use crate::games::cards::{Card, CardSet, PLAYERS, Suit, Trick};

/// The dealer's turned card and the cards played. It holds no hand.
///
/// Expert plays out thousands of hands for each card, so a table is cheap to copy and to ask.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Record", into = "Record")]
pub struct Table {
    dealer: Seat,
    turn_up: Card,
    /// Only the first `count` have been played.
    cards: [Card; PLAYERS * TRICKS],
    count: usize,
    /// Who leads to each trick, the one after the last complete trick included.
    leaders: [Seat; TRICKS + 1],
    played: CardSet,
    /// For each seat, every card of the suits that it has failed to follow.
    shown_out: [CardSet; 4],
}

/// A trick and who led to it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct SeatedTrick<'a> {
    pub leader: Seat,
    pub trick: Trick<'a>,
}

impl SeatedTrick<'_> {
    pub fn plays(self) -> impl Iterator<Item = (Seat, Card)> {
        let seated = move |(place, &card)| (self.leader.after(place), card);
        self.trick.cards.iter().enumerate().map(seated)
    }

    /// Who is winning so far, and with what.
    pub fn best(self) -> Option<(Seat, Card)> {
        self.trick.best().map(|(place, card)| (self.leader.after(place), card))
    }

    pub fn winner(self) -> Option<Seat> {
        self.trick.winner().map(|place| self.leader.after(place))
    }
}

impl Table {
    pub(super) fn new(dealer: Seat, turn_up: Card) -> Self {
        Self {
            dealer,
            turn_up,
            cards: [turn_up; PLAYERS * TRICKS],
            count: 0,
            leaders: [dealer.left(); TRICKS + 1],
            played: CardSet::EMPTY,
            shown_out: [CardSet::EMPTY; 4],
        }
    }

    /// For cards whose hands are not known. It can refuse only a card that is played twice.
    pub(super) fn after(dealer: Seat, turn_up: Card, cards: &[Card]) -> Result<Self, Illegal> {
        let mut table = Self::new(dealer, turn_up);
        for &card in cards {
            if table.played.contains(card) {
                return Err(Illegal::NotHeld(card));
            }
            table.push(card);
        }
        Ok(table)
    }

    /// The caller has checked that the card may be played.
    pub(super) fn push(&mut self, card: Card) {
        let (seat, number) = (self.turn() as usize, self.tricks_done());
        if let Some(led) = self.current().trick.suit_led().filter(|&led| led != card.suit) {
            self.shown_out[seat] = self.shown_out[seat] | CardSet::DECK.in_suit(led);
        }
        self.cards[self.count] = card;
        self.count += 1;
        self.played = self.played.with(card);
        if let Some(winner) = self.trick(number).winner() {
            self.leaders[number + 1] = winner;
        }
    }

    /// The table after only the first `cards` cards.
    pub fn rewound(&self, cards: usize) -> Self {
        let mut earlier = Self::new(self.dealer, self.turn_up);
        self.cards().iter().take(cards).for_each(|&card| earlier.push(card));
        earlier
    }

    pub fn dealer(&self) -> Seat {
        self.dealer
    }

    pub fn turn_up(&self) -> Card {
        self.turn_up
    }

    pub fn trump(&self) -> Suit {
        self.turn_up.suit
    }

    /// In the order played.
    pub fn cards(&self) -> &[Card] {
        &self.cards[..self.count]
    }

    pub fn played(&self) -> CardSet {
        self.played
    }

    pub fn tricks_done(&self) -> usize {
        self.count / PLAYERS
    }

    pub fn is_over(&self) -> bool {
        self.tricks_done() == TRICKS
    }

    pub fn turn(&self) -> Seat {
        self.leaders[self.tricks_done()].after(self.count % PLAYERS)
    }

    /// The trick that the next card joins. It is empty when that card is a lead.
    pub fn current(&self) -> SeatedTrick<'_> {
        self.trick(self.tricks_done())
    }

    /// The latest complete trick.
    pub fn last(&self) -> Option<SeatedTrick<'_>> {
        self.tricks_done().checked_sub(1).map(|number| self.trick(number))
    }

    /// Every trick begun, oldest first.
    pub fn tricks(&self) -> impl DoubleEndedIterator<Item = SeatedTrick<'_>> {
        (0..self.count.div_ceil(PLAYERS)).map(|number| self.trick(number))
    }

    /// Every card played, with its player.
    pub fn plays(&self) -> impl Iterator<Item = (Seat, Card)> {
        self.tricks().flat_map(SeatedTrick::plays)
    }

    pub fn tricks_won(&self, side: Side) -> u8 {
        let winners = &self.leaders[1..=self.tricks_done()];
        winners.iter().filter(|winner| winner.side() == side).count() as u8
    }

    pub fn cards_left(&self, seat: Seat) -> usize {
        let has_played = self.current().plays().any(|(player, _)| player == seat);
        TRICKS - self.tricks_done() - usize::from(has_played)
    }

    /// Every card of the suits that `seat` has failed to follow.
    pub fn shown_out(&self, seat: Seat) -> CardSet {
        self.shown_out[seat as usize]
    }

    /// The cards of `hand` that may be played next.
    pub fn legal(&self, hand: CardSet) -> CardSet {
        self.current().trick.legal(hand)
    }

    fn trick(&self, number: usize) -> SeatedTrick<'_> {
        let rest = &self.cards()[number * PLAYERS..];
        let trick = Trick { trump: self.trump(), cards: &rest[..rest.len().min(PLAYERS)] };
        SeatedTrick { leader: self.leaders[number], trick }
    }
}

#[derive(Serialize, Deserialize)]
struct Record {
    dealer: Seat,
    turn_up: Card,
    cards: Vec<Card>,
}

impl From<Table> for Record {
    fn from(table: Table) -> Self {
        Self { dealer: table.dealer, turn_up: table.turn_up, cards: table.cards().to_vec() }
    }
}

impl TryFrom<Record> for Table {
    type Error = Illegal;

    fn try_from(record: Record) -> Result<Self, Illegal> {
        Self::after(record.dealer, record.turn_up, &record.cards)
    }
}
