//! Perfect play with all four hands open. This is the only file that names `pons-dds`.

use contract_bridge::{self as bridge, deal::Builder};
use pons_dds::{Board, CurrentTrick, Objective, Target};
use serde::{Deserialize, Serialize};

use crate::games::{
    cards::{Card, CardSet, Suit, Trick},
    whist::{Seat, Table},
};

/// The cap on the solver's table. With its other data it keeps the worker under 160 MiB.
const TABLE_MIB: u32 = 120;

/// Four open hands, perhaps in the middle of a trick.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Position {
    /// What North, East, South and West still hold.
    pub hands: [CardSet; 4],
    pub trump: Suit,
    pub leader: Seat,
    /// Up to three cards, the first of them the leader's.
    pub trick: Vec<Card>,
}

impl Position {
    pub fn at(table: &Table, hands: [CardSet; 4]) -> Self {
        let current = table.current();
        let trick = current.trick.cards.to_vec();
        Self { hands, trump: table.trump(), leader: current.leader, trick }
    }

    pub fn turn(&self) -> Seat {
        self.leader.after(self.trick.len())
    }

    /// What the player on turn may play.
    pub fn legal(&self) -> CardSet {
        self.so_far().legal(self.hands[self.turn() as usize])
    }

    pub(super) fn so_far(&self) -> Trick<'_> {
        Trick { trump: self.trump, cards: &self.trick }
    }
}

/// Keep one for many positions: its table is slow to allocate.
///
/// Trick counts are for the side on turn, and include the present trick but no earlier one.
/// Each method gives `None` for hands that overlap, differ in length or are all empty.
pub struct Solver(Box<pons_dds::Solver>);

impl Default for Solver {
    fn default() -> Self {
        Self(Box::new(pons_dds::Solver::with_memory(bridge::Strain::Spades, TABLE_MIB, TABLE_MIB)))
    }
}

impl Solver {
    /// The tricks that the best card takes.
    pub fn best(&mut self, position: &Position) -> Option<u8> {
        Some(self.solve(position, Target::Any(None))?.first()?.1)
    }

    /// Every legal card, with the tricks that it takes.
    pub fn rate(&mut self, position: &Position) -> Option<Vec<(Card, u8)>> {
        self.solve(position, Target::Legal).filter(|ratings| !ratings.is_empty())
    }

    fn solve(&mut self, position: &Position, target: Target) -> Option<Vec<(Card, u8)>> {
        let found = self.0.solve_board(&Objective { board: board(position)?, target });
        let hand = position.hands[position.turn() as usize];
        // The solver lists one card of each run of equals.
        let rating = |ours: Card| {
            let theirs = card(ours);
            let covers = |play: &&pons_dds::Play| {
                play.card == theirs
                    || (play.card.suit == theirs.suit && play.equals.contains(theirs.rank))
            };
            found.plays.iter().find(covers).map(|play| (ours, play.score.get()))
        };
        Some(hand.iter().filter_map(rating).collect())
    }
}

fn board(position: &Position) -> Option<Board> {
    let [north, east, south, west] = position.hands.map(|hand| hand.iter().map(card).collect());
    let hands = Builder::new().north(north).east(east).south(south).west(west);
    let cards: Vec<_> = position.trick.iter().copied().map(card).collect();
    let leader = bridge::Seat::ALL[position.leader as usize];
    let trick = CurrentTrick::from_slice(suit(position.trump).into(), leader, &cards).ok()?;
    Board::try_new(hands.build_partial().ok()?, trick).ok()
}

fn card(card: Card) -> bridge::hand::Card {
    bridge::hand::Card { suit: suit(card.suit), rank: bridge::hand::Rank::new(card.rank.value()) }
}

fn suit(suit: Suit) -> bridge::Suit {
    match suit {
        Suit::Spades => bridge::Suit::Spades,
        Suit::Hearts => bridge::Suit::Hearts,
        Suit::Diamonds => bridge::Suit::Diamonds,
        Suit::Clubs => bridge::Suit::Clubs,
    }
}
