//! What all four players have seen.

use super::{Seat, Side, TRICKS};
use crate::games::cards::{Card, CardSet, PLAYERS, Suit, Trick};

/// The dealer's turned card and the cards played. It holds no hand.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Table {
    dealer: Seat,
    turn_up: Card,
    cards: Vec<Card>,
    /// Who leads to each trick, the one after the last complete trick included.
    leaders: Vec<Seat>,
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
        Self { dealer, turn_up, cards: Vec::new(), leaders: vec![dealer.left()] }
    }

    /// The caller has checked that the card may be played.
    pub(super) fn push(&mut self, card: Card) {
        self.cards.push(card);
        self.leaders.extend(self.current().winner());
    }

    pub(super) fn truncate(&mut self, cards: usize) {
        self.cards.truncate(cards);
        self.leaders.truncate(cards / PLAYERS + 1);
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
        &self.cards
    }

    pub fn played(&self) -> CardSet {
        self.cards.iter().copied().collect()
    }

    pub fn tricks_done(&self) -> usize {
        self.leaders.len() - 1
    }

    pub fn is_over(&self) -> bool {
        self.tricks_done() == TRICKS
    }

    pub fn turn(&self) -> Seat {
        self.current().leader.after(self.cards.len() % PLAYERS)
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
        (0..self.cards.len().div_ceil(PLAYERS)).map(|number| self.trick(number))
    }

    /// Every card played, with its player.
    pub fn plays(&self) -> impl Iterator<Item = (Seat, Card)> {
        self.tricks().flat_map(SeatedTrick::plays)
    }

    pub fn tricks_won(&self, side: Side) -> u8 {
        self.leaders[1..].iter().filter(|winner| winner.side() == side).count() as u8
    }

    pub fn cards_left(&self, seat: Seat) -> usize {
        TRICKS - self.plays().filter(|&(player, _)| player == seat).count()
    }

    /// Whether `seat` has failed to follow `suit`.
    pub fn has_shown_out(&self, seat: Seat, suit: Suit) -> bool {
        self.tricks()
            .filter(|seated| seated.trick.suit_led() == Some(suit))
            .flat_map(SeatedTrick::plays)
            .any(|(player, card)| player == seat && card.suit != suit)
    }

    /// The cards of `hand` that may be played next: the suit led, if it has any.
    pub fn legal(&self, hand: CardSet) -> CardSet {
        self.current().trick.suit_led().map_or(hand, |led| hand.in_suit(led).or(hand))
    }

    fn trick(&self, number: usize) -> SeatedTrick<'_> {
        let rest = &self.cards[number * PLAYERS..];
        let trick = Trick { trump: self.trump(), cards: &rest[..rest.len().min(PLAYERS)] };
        SeatedTrick { leader: self.leaders[number], trick }
    }
}
