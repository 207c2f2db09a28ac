//! The coach of a game whose list is not known: a newspaper's, or a friend's challenge.

use super::{
    Advice, LENGTH, Proof, Suggestion, Task, Update, UsefulLetter, Verdict, WeightedRequest,
    engine::{WeightedPosition, WeightedWords},
    fitting::{Fitting, Source, without_padding},
    lesson::lesson,
    protocol::{NOT_A_WORD, ONLY_FIVE_LETTERS},
};
use crate::games::wordle::{Row, Rules, Word, word_list::Weights};

/// So many words that fit, and so many others, are played out. It does not depend on how many are
/// asked for, so a hint, the solver, the review and the command agree.
const COMPARED: usize = 6;

/// Does a request's task. Every word of `weights` may be the answer.
pub fn run_weighted(request: &WeightedRequest, weights: &Weights, send: &mut dyn FnMut(Update)) {
    let WeightedRequest { rules, ref rows, task, .. } = *request;
    let finding = match task {
        _ if !rows.iter().all(|row| row.has_length(LENGTH)) => Err(ONLY_FIVE_LETTERS),
        Task::Advise(count) => Ok(Update::Advice(Adviser::new(weights).advise(rules, rows, count))),
        Task::Review => Ok(Update::Review(Adviser::knowing(weights, rows).review(rules, rows))),
        Task::Judge(guess) if weights.of(guess).is_none() => Err(NOT_A_WORD),
        Task::Judge(guess) => {
            let adviser = Adviser::new(weights);
            let turn = adviser.after(rules, rows);
            let verdict = turn.fitting.trial(guess).and_then(|row| turn.verdict(row));
            Ok(Update::Review(verdict.into_iter().collect()))
        }
        Task::Force(_) | Task::Prove(_) | Task::Rank { .. } => Err("A proof needs a word list."),
    };
    match finding {
        Ok(finding) => [finding, Update::Done].into_iter().for_each(send),
        Err(why) => send(Update::Failed(why.to_owned())),
    }
}

/// Advises on any number of positions. Their rows must have five letters.
pub struct Adviser(WeightedWords);

impl Adviser {
    pub fn new(weights: &Weights) -> Self {
        Self::knowing(weights, &[])
    }

    /// A friend may set a name. Once it has won, it counts as an everyday word.
    fn knowing(weights: &Weights, rows: &[Row]) -> Self {
        let mut words: Vec<(Word, u16)> = weights.iter().collect();
        if let Some(row) = rows.iter().find(|row| row.marks.is_win())
            && let Err(place) = weights.words().binary_search(&row.guess)
        {
            words.insert(place, (row.guess, Weights::EVERYDAY));
        }
        Self(WeightedWords::new(&words))
    }

    /// Every word that fits, and at most `count` guesses.
    pub fn advise(&self, rules: Rules, rows: &[Row], count: u8) -> Advice {
        let turn = self.after(rules, rows);
        let ranked: Vec<Suggestion> = turn.ranked().into_iter().map(|it| it.1).collect();
        Advice {
            remaining: turn.fitting.naming(usize::MAX),
            letter: UsefulLetter::among(&turn.fitting),
            suggestions: without_padding(&ranked, count.into()),
            proof: Proof::Nothing,
        }
    }

    fn review(&self, rules: Rules, rows: &[Row]) -> Vec<Verdict> {
        (0..rows.len()).map_while(|at| self.after(rules, &rows[..at]).verdict(rows[at])).collect()
    }

    fn after<'a>(&'a self, rules: Rules, rows: &'a [Row]) -> Turn<'a> {
        let position = self.0.after(rules, rows);
        let words = position.candidates().collect();
        Turn { position, fitting: Fitting { words, source: Source::Weighted, rules, rows } }
    }
}

struct Turn<'a> {
    position: WeightedPosition<'a>,
    fitting: Fitting<'a>,
}

impl Turn<'_> {
    /// The guess with its cost.
    fn played_out(&self, guess: Word) -> (u64, Suggestion) {
        let forecast = self.position.forecast(guess);
        let guesses = forecast.thousandths as f64 / 1000.0;
        (forecast.cost(), self.fitting.suggestion(guess, guesses, forecast.lost as u32, false))
    }

    /// The best first. A word that fits goes before its equals.
    fn ranked(&self) -> Vec<(u64, Suggestion)> {
        let mut ranked: Vec<(u64, Suggestion)> = Vec::new();
        for guess in self.position.shortlist(COMPARED) {
            let next = self.played_out(guess);
            ranked.insert(ranked.partition_point(|other| other.0 <= next.0), next);
        }
        ranked
    }

    /// `None` when no word or no round was left.
    fn verdict(&self, row: Row) -> Option<Verdict> {
        let (best, played) = (self.ranked().into_iter().next()?, self.played_out(row.guess));
        let best = if played.0 <= best.0 { played.1.clone() } else { best.1 };
        let verdict = self.fitting.verdict(row, played.1, best);
        Some(Verdict { lesson: lesson(&self.fitting, &verdict), ..verdict })
    }
}
