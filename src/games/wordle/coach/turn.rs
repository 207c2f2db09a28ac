//! A game after some of its rows, and the figures for a guess at that turn.

use std::cmp::Reverse;

use super::{
    Advice, Figure, Proof, Remaining, Suggestion, Update,
    engine::{Cost, Estimate, Position},
    reporter::Reporter,
};
use crate::games::wordle::{Row, Rules, Word, groups};

/// How many of the remaining words a finding names.
const NAMED_WORDS: usize = 100;

/// The best opener is proved for lists up to this size, and estimated for larger ones.
const LARGEST_PROVED_OPENING: usize = 400;

pub(super) struct Game<'a> {
    pub answers: &'a [Word],
    pub dictionary: &'a [Word],
    pub rules: Rules,
}

impl Game<'_> {
    /// A challenge, or a game played elsewhere, may have an answer that our list lacks.
    pub fn after(&self, rows: &[Row]) -> Turn {
        let mut position = Position::new(self.answers, self.dictionary, self.rules, rows);
        let beyond_list = position.candidates().len() == 0;
        if beyond_list {
            position = Position::new(self.dictionary, self.answers, self.rules, rows);
        }
        Turn {
            candidates: position.candidates().collect(),
            position,
            beyond_list,
            played: rows.len(),
        }
    }
}

/// A position, with what it takes to report on it.
pub(super) struct Turn {
    pub position: Position,
    pub candidates: Vec<Word>,
    beyond_list: bool,
    played: usize,
}

impl Turn {
    pub fn remaining(&self) -> Remaining {
        Remaining {
            count: self.candidates.len() as u32,
            words: self.candidates.iter().copied().take(NAMED_WORDS).collect(),
            beyond_list: self.beyond_list,
        }
    }

    /// Whether to search every guess. For the opener of a full list that would take days.
    pub fn is_provable(&self) -> bool {
        (self.played > 0 || self.candidates.len() <= LARGEST_PROVED_OPENING)
            && self.position.can_be_searched()
    }

    /// The best `count` guesses by their estimates.
    pub fn shortlist(&self, count: usize) -> Vec<Suggestion> {
        let ranking = if self.position.is_open() { self.position.ranking(count) } else { vec![] };
        ranking.into_iter().map(|(guess, estimate)| self.estimated(guess, estimate)).collect()
    }

    /// `None` when the position is too large to search.
    pub fn prove(&self, guess: Word, out: &mut Reporter) -> Option<Suggestion> {
        let mut progress = |done, work| out.progress(done, work);
        Some(self.proved(guess, self.position.cost_after(guess, Cost::UNBOUNDED, &mut progress)?))
    }

    pub fn estimated(&self, guess: Word, estimate: Estimate) -> Suggestion {
        self.suggestion(guess, estimate.guesses(), 0, false)
    }

    pub fn proved(&self, guess: Word, cost: Cost) -> Suggestion {
        self.suggestion(guess, cost.guesses().into(), cost.losses(), true)
    }

    fn suggestion(&self, word: Word, guesses: f64, losses: u32, proved: bool) -> Suggestion {
        let mean = self.played as f64 + guesses / self.candidates.len().max(1) as f64;
        let expected = (mean * f64::from(Figure::ONE_GUESS)).round() as u32;
        let mut groups: Vec<u32> =
            groups(word, &self.candidates).into_iter().map(|(_, size)| size as u32).collect();
        groups.sort_unstable_by_key(|&size| Reverse(size));
        let may_win = self.candidates.binary_search(&word).is_ok();
        Suggestion { word, figure: Figure { expected, losses, proved }, may_win, groups }
    }

    pub fn bare_advice(&self, suggestion: Option<Suggestion>) -> Update {
        let (remaining, suggestions) = (self.remaining(), suggestion.into_iter().collect());
        Update::Advice(Advice { remaining, letter: None, suggestions, proof: Proof::Nothing })
    }
}

impl Suggestion {
    /// Lower is better.
    pub(super) fn rank(&self) -> impl Ord + use<> {
        (self.figure.losses, self.figure.expected, !self.may_win)
    }
}
