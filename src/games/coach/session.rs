//! Runs one request, and holds what its tasks share.

use std::cmp::Reverse;

use super::{
    Advice, Figure, ForcedWin, LENGTH, Proof, Remaining, Request, Suggestion, Task, Update, advice,
    engine::{Cost, Estimate, Position},
    review,
};
use crate::games::wordle::{Host, Row, Rules, Word, groups};

/// How many of the remaining words a finding names.
const NAMED_WORDS: usize = 100;

/// The best opener is proved for lists up to this size, and estimated for larger ones.
const LARGEST_PROVED_OPENING: usize = 400;

/// Does a request's task. `answers` and `dictionary` are the built-in lists, which serve unless
/// the request brings its own.
pub fn run(request: &Request, answers: &[Word], dictionary: &[Word], send: &mut dyn FnMut(Update)) {
    let game = Game {
        answers: request.words.answers.as_deref().unwrap_or(answers),
        dictionary: request.dictionary.as_deref().unwrap_or(dictionary),
        rules: request.rules,
    };
    let rows = &request.rows;
    if usize::from(request.words.length) != LENGTH || !rows.iter().all(|row| row.has_length(LENGTH))
    {
        return send(Update::Failed("The coach knows only five-letter games.".to_owned()));
    }
    let mut out = Reporter { send, span: (0, 100), percent: 0 };
    match request.task {
        Task::Advise(count) => advice::advise(&game.after(rows), rows, count.into(), &mut out),
        Task::Review => review::review(&game, rows, &mut out),
        Task::Force(host) => force(&game.after(rows), host, &mut out),
        Task::Prove(guess) => {
            let moment = game.after(rows);
            let proved = moment.prove(guess, &mut out);
            out.send(moment.bare_advice(proved));
        }
        Task::Rank { vectors } => {
            let moment = game.after(rows);
            let position = &moment.position;
            let best = if vectors { position.ranking(1) } else { position.plain_ranking(1) };
            let best = best.first().map(|&(guess, estimate)| moment.estimated(guess, estimate));
            out.send(moment.bare_advice(best));
        }
    }
    out.send(Update::Done);
}

fn force(moment: &Moment, host: Host, out: &mut Reporter) {
    let win = |line: &[Word], proved| {
        let rows = line.last().map(|&answer| line.iter().map(move |&guess| Row::of(guess, answer)));
        Update::Win(ForcedWin { rows: rows.into_iter().flatten().collect(), proved })
    };
    if !host.is_deterministic() {
        return out.send(win(&[], false));
    }
    let quick = moment.position.quick_win(host);
    out.send(win(&quick, false));
    let shorter =
        moment.position.shorter_win(host, quick.len(), &mut |done, work| out.progress(done, work));
    out.send(win(&shorter.unwrap_or(quick), true));
}

pub(super) struct Game<'a> {
    answers: &'a [Word],
    dictionary: &'a [Word],
    rules: Rules,
}

impl Game<'_> {
    /// A challenge, or a game played elsewhere, may have an answer that our list lacks.
    pub fn after(&self, rows: &[Row]) -> Moment {
        let mut position = Position::new(self.answers, self.dictionary, self.rules, rows);
        let beyond_list = position.candidates().len() == 0;
        if beyond_list {
            position = Position::new(self.dictionary, self.answers, self.rules, rows);
        }
        Moment {
            candidates: position.candidates().collect(),
            position,
            beyond_list,
            played: rows.len(),
        }
    }
}

/// A position, with what it takes to report on it.
pub(super) struct Moment {
    pub position: Position,
    pub candidates: Vec<Word>,
    beyond_list: bool,
    played: usize,
}

impl Moment {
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

    fn bare_advice(&self, suggestion: Option<Suggestion>) -> Update {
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

/// Sends findings, and progress that only ever rises.
pub(super) struct Reporter<'a> {
    send: &'a mut dyn FnMut(Update),
    /// The percentages that the current stage runs between.
    span: (usize, usize),
    percent: u8,
}

impl Reporter<'_> {
    pub fn send(&mut self, update: Update) {
        (self.send)(update);
    }

    /// Begins a stage that is `share` of the `whole` work, of which `before` is done.
    pub fn stage(&mut self, before: usize, share: usize, whole: usize) {
        self.span = (percent(before, whole), percent(before + share, whole));
        self.progress(0, 1);
    }

    /// Reports on the current stage.
    pub fn progress(&mut self, done: usize, work: usize) {
        let (from, to) = self.span;
        let percent = (from + (to - from) * percent(done, work) / 100) as u8;
        if percent > self.percent {
            self.percent = percent;
            self.send(Update::Progress(percent));
        }
    }
}

fn percent(done: usize, work: usize) -> usize {
    (100 * done.min(work) as u64 / work.max(1) as u64) as usize
}
