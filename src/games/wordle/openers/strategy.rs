//! Perfect play after an opener, to walk through or to save.

use std::{cmp::Reverse, collections::BTreeMap};

use serde::{Deserialize, Serialize};

use crate::games::{
    common::job::percent,
    wordle::{Marks, Row, Word, coach::engine::Position},
};

/// For each answer, the guesses that are played, which end with it.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Strategy(Vec<Vec<Word>>);

/// A moment in the strategy.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Fork {
    /// What has been played so far.
    pub rows: Vec<Row>,
    /// What to play now.
    pub guess: Word,
    /// The answers that remain.
    pub words: Vec<Word>,
    /// The guesses of all their games, from the start.
    pub total: usize,
    /// The guesses of the longest of them.
    pub longest: usize,
    /// Each reply but the win, the likeliest first.
    pub branches: Vec<Branch>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Branch {
    pub marks: Marks,
    /// How many answers give that reply.
    pub words: usize,
    /// What to play then.
    pub guess: Word,
}

impl Strategy {
    /// `progress` is told each new percentage.
    pub fn of(
        start: &Position,
        opener: Word,
        progress: &mut dyn FnMut(u8),
    ) -> Result<Self, String> {
        if !start.allows(opener) {
            return Err(format!("{opener} is not an allowed guess."));
        }
        if !start.can_be_searched_after(opener) {
            return Err(format!("{opener} leaves too many words to search. Use a shorter list."));
        }
        let mut reported = 0;
        let lines = start.strategy(opener, &mut |done, work| {
            if percent(done, work) > reported {
                reported = percent(done, work);
                progress(reported);
            }
        });
        lines
            .map(Self)
            .ok_or_else(|| format!("No play after {opener} finds every answer within 6 rounds."))
    }

    /// A line for each answer, with its guesses parted by spaces.
    pub fn text(&self) -> String {
        let line =
            |guesses: &Vec<Word>| guesses.iter().map(Word::to_string).collect::<Vec<_>>().join(" ");
        self.0.iter().map(|guesses| line(guesses) + "\n").collect()
    }

    /// Where `replies` lead, one to each guess. `None` when no game goes on after them.
    pub fn after(&self, replies: &[Marks]) -> Option<Fork> {
        let turn = replies.len();
        let reply = |line: &[Word], turn: usize| Some(Marks::of(*line.get(turn)?, *line.last()?));
        let follows = |line: &&Vec<Word>| {
            line.len() > turn && (0..turn).all(|turn| reply(line, turn) == Some(replies[turn]))
        };
        let lines: Vec<_> = self.0.iter().filter(follows).collect();
        let first = lines.first()?;
        let mut branches = BTreeMap::new();
        for line in &lines {
            if let Some((marks, &guess)) = reply(line, turn).zip(line.get(turn + 1)) {
                branches.entry(marks).or_insert(Branch { marks, words: 0, guess }).words += 1;
            }
        }
        let mut branches: Vec<Branch> = branches.into_values().collect();
        branches.sort_by_key(|branch| Reverse(branch.words));
        Some(Fork {
            rows: first.iter().zip(replies).map(|(&guess, &marks)| Row { guess, marks }).collect(),
            guess: first[turn],
            words: lines.iter().filter_map(|line| line.last().copied()).collect(),
            total: lines.iter().map(|line| line.len()).sum(),
            longest: lines.iter().map(|line| line.len()).max()?,
            branches,
        })
    }
}
