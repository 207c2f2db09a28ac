//! One finished daily puzzle.

use serde::{Deserialize, Serialize};

use super::Contest;
use crate::games::{
    common::{Date, is_default, text::minutes},
    whist::par_in_words,
};

/// The game itself. It claims no score: its puzzle works that out.
#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Entry {
    pub contest: Contest,
    pub date: Date,
    /// As the puzzle's `circle.rs` writes them. Numbers are short, and show no word at a glance.
    pub moves: Vec<u32>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Score {
    pub points: u8,
    pub won: bool,
    /// Guesses, seconds, or tricks over par.
    pub figure: i32,
    #[serde(default, skip_serializing_if = "is_default")]
    pub hinted: bool,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Scored {
    pub entry: Entry,
    pub score: Score,
}

impl Score {
    /// Whoever finishes gets from 1 to 7 points, so that any game beats a missed day.
    pub fn new(points: i64, won: bool, figure: i32, hinted: bool) -> Self {
        Self { points: points.clamp(1, 7) as u8, won, figure, hinted }
    }
}

impl Scored {
    /// `4/6`, `3:05, with hints`, `1 short of par`.
    pub fn in_words(&self) -> String {
        let Score { won, figure, hinted, .. } = self.score;
        let result = match self.entry.contest {
            Contest::Word(_) if won => format!("{figure}/6"),
            Contest::Word(_) => "X/6".to_owned(),
            Contest::Search => minutes(figure.unsigned_abs()),
            Contest::Deal => par_in_words(figure),
        };
        result + if hinted { ", with hints" } else { "" }
    }
}
