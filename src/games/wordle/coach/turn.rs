//! A game after some of its rows, and the figures for a guess at that turn.

use super::{
    Advice, Proof, Suggestion, Update,
    engine::{Cost, Estimate, Position},
    fitting::{Fitting, Source},
    reporter::Reporter,
};
use crate::games::wordle::{Row, Rules, Word};

/// The best opener is proved for lists up to this size, and estimated for larger ones.
const LARGEST_PROVED_OPENING: usize = 400;

pub(super) struct Game<'a> {
    pub answers: &'a [Word],
    pub dictionary: &'a [Word],
    pub rules: Rules,
}

impl Game<'_> {
    /// The solver may have been given a list that lacks the answer.
    pub fn after<'a>(&self, rows: &'a [Row]) -> Turn<'a> {
        let (rules, mut source) = (self.rules, Source::List);
        let mut position = Position::new(self.answers, self.dictionary, rules, rows);
        if position.candidates().len() == 0 {
            position = Position::new(self.dictionary, self.answers, rules, rows);
            source = Source::BeyondList;
        }
        let words = position.candidates().map(|word| (word, 1)).collect();
        Turn { position, fitting: Fitting { words, source, rules, rows } }
    }
}

/// A position, with what it takes to report on it.
pub(super) struct Turn<'a> {
    pub position: Position,
    pub fitting: Fitting<'a>,
}

impl Turn<'_> {
    /// Whether to search every guess. For the opener of a full list that would take days.
    pub fn is_provable(&self) -> bool {
        (!self.fitting.rows.is_empty() || self.fitting.words.len() <= LARGEST_PROVED_OPENING)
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
        self.fitting.suggestion(guess, estimate.guesses(), 0, false)
    }

    pub fn proved(&self, guess: Word, cost: Cost) -> Suggestion {
        self.fitting.suggestion(guess, cost.guesses().into(), cost.losses(), true)
    }

    pub fn bare_advice(&self, suggestion: Option<Suggestion>) -> Update {
        let (remaining, suggestions) = (self.fitting.remaining(), suggestion.into_iter().collect());
        Update::Advice(Advice { remaining, letter: None, suggestions, proof: Proof::Nothing })
    }
}

impl Suggestion {
    /// Lower is better.
    pub(super) fn rank(&self) -> impl Ord + use<> {
        (self.figure.losses, self.figure.expected, !self.may_win)
    }
}
