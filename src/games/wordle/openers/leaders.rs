//! The best openers so far.

use serde::{Deserialize, Serialize};

use crate::games::wordle::Word;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Opener {
    pub word: Word,
    /// The guesses of perfect play over one game for each answer.
    pub total: u32,
    pub is_answer: bool,
}

impl Opener {
    /// No two openers tie, so the order in which they are proved makes no difference.
    fn rank(&self) -> (u32, bool, Word) {
        (self.total, !self.is_answer, self.word)
    }
}

/// The lowest total first. A possible answer goes before its equals, and then the alphabet decides.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Leaders(Vec<Opener>);

impl Leaders {
    pub const PLACES: usize = 10;

    pub fn all(&self) -> &[Opener] {
        &self.0
    }

    pub fn add(&mut self, opener: Opener) {
        if let Err(place) = self.0.binary_search_by_key(&opener.rank(), Opener::rank) {
            self.0.insert(place, opener);
            self.0.truncate(Self::PLACES);
        }
    }

    /// The highest total that may still take a place, once all are taken.
    pub fn worst_total(&self) -> Option<u32> {
        self.0.get(Self::PLACES - 1).map(|last| last.total)
    }
}

/// The guesses that a game takes on average, like `3.4212`.
pub fn mean(total: usize, games: usize) -> String {
    let games = games.max(1) as u64;
    let rounded = (20_000 * total as u64 + games) / (2 * games);
    format!("{}.{:04}", rounded / 10_000, rounded % 10_000)
}
