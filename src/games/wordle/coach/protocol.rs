//! What the page and the coach's worker say to each other. Both come from one build, and nothing
//! here is stored, so it has no version.

use serde::{Deserialize, Serialize};

use super::UsefulLetter;
use crate::games::{
    common::job::{Job, Step},
    wordle::{Host, Row, Rules, Word, WordChoice},
};

/// It has no place for the answer: the coach sees only what the player sees.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Request {
    pub words: WordChoice,
    /// Replaces the built-in dictionary.
    pub dictionary: Option<Vec<Word>>,
    pub rules: Rules,
    pub rows: Vec<Row>,
    pub task: Task,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Task {
    /// This many of the best next guesses.
    Advise(u8),
    /// A verdict on each row.
    Review,
    /// The shortest win against a deterministic host.
    Force(Host),
    /// The exact figure of one next guess.
    Prove(Word),
    /// The best estimate among all guesses, with vector instructions or, as their baseline, without.
    Rank { vectors: bool },
}

/// Each finding replaces the one before it. The last update is `Done` or `Failed`.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Update {
    Advice(Advice),
    Review(Vec<Verdict>),
    Win(ForcedWin),
    /// In percent.
    Progress(u8),
    Done,
    Failed(String),
}

impl Job for Request {
    const WORKER: &'static str = "wordle_coach_engine";
    type Reply = Update;

    fn step(reply: &Update) -> Step {
        match reply {
            Update::Progress(percent) => Step::Progress(*percent),
            Update::Advice(_) | Update::Review(_) | Update::Win(_) => Step::Partial,
            Update::Done => Step::Done,
            Update::Failed(why) => Step::Refused(why.clone()),
        }
    }
}

/// How a game goes with perfect play after some guess.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Figure {
    /// The mean length of the whole game, in millionths of a guess. A lost game counts as one
    /// guess more than its rounds.
    pub expected: u32,
    /// How many of the remaining words are not found in time. An estimate counts none.
    pub losses: u32,
    pub proved: bool,
}

impl Figure {
    pub(super) const ONE_GUESS: u32 = 1_000_000;

    /// The expected number of guesses, like `3.42`.
    pub fn mean(self) -> String {
        let hundredths = self.expected.saturating_add(5_000) / 10_000;
        format!("{}.{:02}", hundredths / 100, hundredths % 100)
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Suggestion {
    pub word: Word,
    pub figure: Figure,
    /// It may itself be the answer.
    pub may_win: bool,
    /// How many words give each reply, the most first. The win is a group of one.
    pub groups: Vec<u32>,
}

/// The words that may still be the answer.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Remaining {
    pub count: u32,
    /// The first few, in alphabetical order.
    pub words: Vec<Word>,
    /// No listed answer fits, so these come from the whole dictionary.
    pub beyond_list: bool,
}

/// How much of an order of guesses is proved. Each guess's figure has a flag of its own.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Proof {
    Nothing,
    /// No guess beats the first.
    Best,
    Order,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Advice {
    pub remaining: Remaining,
    pub letter: Option<UsefulLetter>,
    /// The best first. Empty when no word or no round is left.
    pub suggestions: Vec<Suggestion>,
    pub proof: Proof,
}

/// One row of a game, against the best that could have been played. A review ends before the
/// first row that was played when no known word remained.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Verdict {
    pub row: Row,
    /// Before the row.
    pub remaining: Remaining,
    /// How many words its reply left.
    pub left: u32,
    pub played: Suggestion,
    pub best: Suggestion,
    /// No guess beats `best`.
    pub best_is_proved: bool,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct ForcedWin {
    /// The guesses still to make, with the host's replies. Empty when no word is left.
    pub rows: Vec<Row>,
    /// No win is shorter. That these guesses win is always certain.
    pub proved: bool,
}
