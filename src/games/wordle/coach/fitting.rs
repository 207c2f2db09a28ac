//! The words that fit a game's rows, and what a guess does to them.

use super::{Figure, LENGTH, Remaining, Suggestion, Verdict};
use crate::games::{
    common::text::{count, listed},
    wordle::{Marks, Row, Rules, Word},
};

/// How many of the remaining words a finding names, unless the player may be looking for one.
const NAMED_WORDS: usize = 100;

const MOST_PROBES: usize = 3;

/// Where the words come from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Source {
    List,
    /// No listed answer fits.
    BeyondList,
    Weighted,
}

pub(super) struct Fitting<'a> {
    /// Each with its weight, which is 1 on a list. The likeliest first, then alphabetically.
    pub words: Vec<(Word, u32)>,
    pub source: Source,
    pub rules: Rules,
    pub rows: &'a [Row],
}

impl Fitting<'_> {
    pub fn weight(&self) -> u32 {
        self.words.iter().map(|&(_, weight)| weight).sum()
    }

    /// With the next guess. `None` for a game with no limit.
    pub fn rounds_left(&self) -> Option<usize> {
        self.rules.rounds.limit().map(|limit| limit.saturating_sub(self.rows.len()))
    }

    pub fn remaining(&self) -> Remaining {
        self.naming(NAMED_WORDS)
    }

    pub fn naming(&self, most: usize) -> Remaining {
        let (words, weights) = self.words.iter().copied().take(most).unzip();
        Remaining {
            count: self.words.len() as u32,
            weight: self.weight(),
            words,
            weights,
            beyond_list: self.source == Source::BeyondList,
            weighted: self.source == Source::Weighted,
        }
    }

    /// `guesses` and `losses` are sums over the words, each counted as often as its weight.
    pub fn suggestion(&self, word: Word, guesses: f64, losses: u32, proved: bool) -> Suggestion {
        let mean = self.rows.len() as f64 + guesses / f64::from(self.weight().max(1));
        let expected = (mean * f64::from(Figure::ONE_GUESS)).round() as u32;
        let (mut split, mut weight) = (vec![(0, 0); 3_usize.pow(LENGTH as u32)], 0);
        for &(answer, own) in &self.words {
            let (all, size) = &mut split[usize::from(Marks::of(word, answer).code())];
            (*all, *size) = (*all + own, *size + 1);
            weight += if answer == word { own } else { 0 };
        }
        split.retain(|&(_, size)| size > 0);
        split.sort_unstable();
        let (group_weights, groups): (_, Vec<u32>) = split.into_iter().rev().unzip();
        let reason = (weight == 0).then(|| self.reason(word, &groups));
        let figure = Figure { expected, losses, proved };
        Suggestion { word, figure, may_win: weight > 0, weight, groups, group_weights, reason }
    }

    /// A row to judge a guess by when its marks are not known. It wins only if it must.
    pub fn trial(&self, guess: Word) -> Option<Row> {
        let answer = self.words.iter().take(2).find(|it| it.0 != guess).or(self.words.first())?;
        Some(Row::of(guess, answer.0))
    }

    /// It has no lesson yet.
    pub fn verdict(&self, row: Row, played: Suggestion, best: Suggestion) -> Verdict {
        let kept = self.words.iter().filter(|&&(word, _)| row.allows(word));
        let (left, left_weight) = kept.fold((0, 0), |(n, all), &(_, own)| (n + 1, all + own));
        let (remaining, lesson) = (self.remaining(), String::new());
        Verdict { row, remaining, left, left_weight, played, best, best_is_proved: false, lesson }
    }

    /// What a guess that is none of the words is good for: `tests B and P, and leaves at most 2 words`.
    fn reason(&self, guess: Word, groups: &[u32]) -> String {
        let mut marks = self.words.iter().map(|&(word, _)| Marks::of(guess, word));
        let (first, mut varies) = (marks.next(), [false; LENGTH]);
        for (marks, first) in marks.zip(first.iter().cycle()) {
            for (place, varies) in varies.iter_mut().enumerate() {
                *varies |= marks.as_slice()[place] != first.as_slice()[place];
            }
        }
        let (mut untried, mut tried) = (Vec::new(), Vec::new());
        for (&letter, _) in guess.letters().iter().zip(varies).filter(|&(_, varies)| varies) {
            let is_tried = self.rows.iter().any(|row| row.guess.count(letter) > 0);
            let letters = if is_tried { &mut tried } else { &mut untried };
            let letter = letter.to_string();
            if !letters.contains(&letter) {
                letters.push(letter);
            }
        }
        let tests = match (&untried[..], &tried[..]) {
            ([], []) => return "tells no words apart".to_owned(),
            ([], _) => format!("tests a new place for {}", listed(&tried)),
            _ => format!("tests {}", listed(&untried)),
        };
        match groups.iter().copied().max().unwrap_or(0) {
            1 => format!("{tests}, and tells every word apart"),
            largest => format!("{tests}, and leaves at most {}", count(largest as usize, "word")),
        }
    }
}

/// At most `count` of a ranked list. A guess that cannot win stays only if it beats all that can,
/// and only a few such do.
pub(super) fn without_padding(ranked: &[Suggestion], count: usize) -> Vec<Suggestion> {
    let probes = ranked.iter().take_while(|it| !it.may_win).take(MOST_PROBES);
    probes.chain(ranked.iter().filter(|it| it.may_win)).take(count).cloned().collect()
}
