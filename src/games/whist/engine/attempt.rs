//! A card tried in an ending with open hands, and how perfect play goes on from it.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::{Position, Solver};
use crate::games::{cards::Card, whist::Seat};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Attempt {
    /// What the card takes for its side, and what the best card does.
    pub tricks: u8,
    pub best: u8,
    /// Each trick to the end: its leader, its cards and its winner.
    pub line: Vec<(Seat, Vec<Card>, Seat)>,
}

impl Attempt {
    /// `None` for a card that cannot be played.
    pub fn new(position: &Position, card: Card, solver: &mut Solver) -> Option<Self> {
        let ratings = solver.rate(position)?;
        let tricks = ratings.iter().find(|rated| rated.0 == card)?.1;
        let best = ratings.iter().map(|rated| rated.1).max()?;
        let (mut position, mut next, mut line) = (position.clone(), Some(card), Vec::new());
        while let Some(card) = next {
            position.hands = position.hands.map(|hand| hand.without(card));
            position.trick.push(card);
            if let Some(place) = position.so_far().winner() {
                let winner = position.leader.after(place);
                line.push((position.leader, std::mem::take(&mut position.trick), winner));
                position.leader = winner;
            }
            let ratings = solver.rate(&position).unwrap_or_default().into_iter();
            next =
                ratings.max_by_key(|&(card, tricks)| (tricks, Reverse(card.rank))).map(|it| it.0);
        }
        Some(Self { tricks, best, line })
    }
}
