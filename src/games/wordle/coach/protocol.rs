//! What the page and the coach's worker say to each other. Both come from one build, and nothing
//! here is stored, so it has no version.

use serde::{Deserialize, Serialize};

use crate::games::{
    common::job::{Job, Step},
    wordle::{Host, Language, Row, Rules, Word, WordChoice},
};

pub(super) const ONLY_FIVE_LETTERS: &str = "The coach knows only five-letter games.";
pub(super) const NOT_A_WORD: &str = "Not in the word list.";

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

/// For a game in which any dictionary word may be the answer. It can ask for no proof.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct WeightedRequest {
    #[serde(default)]
    pub language: Language,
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
    /// A review of one next guess. Its marks are made up, so its luck means nothing.
    Judge(Word),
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

impl Job for WeightedRequest {
    const WORKER: &'static str = "wordle_advice_engine";
    type Reply = Update;

    fn step(reply: &Update) -> Step {
        Request::step(reply)
    }
}

/// How a game goes with the best play after some guess.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Figure {
    /// The mean length of the whole game, in millionths of a guess. A lost game counts as one
    /// guess more than its rounds.
    pub expected: u32,
    /// The weight of the remaining words that are not found in time. An estimate for a list
    /// counts none.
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
    /// Its weight as the answer, or 0.
    pub weight: u32,
    /// How many words give each reply, the likeliest reply first. The win is a group of one.
    pub groups: Vec<u32>,
    pub group_weights: Vec<u32>,
    /// If it cannot win, what it does instead: `tests B and P, and leaves at most 2 words`.
    pub reason: Option<String>,
}

impl Suggestion {
    /// The most words that it can leave.
    pub fn largest_group(&self) -> u32 {
        self.groups.iter().copied().max().unwrap_or(0)
    }
}

/// The words that may still be the answer.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Remaining {
    pub count: u32,
    /// Of them all. A word of a list weighs 1.
    pub weight: u32,
    /// The likeliest first, and then in alphabetical order. Only weighted advice names them all.
    pub words: Vec<Word>,
    pub weights: Vec<u32>,
    /// No listed answer fits, so these come from the whole dictionary.
    pub beyond_list: bool,
    /// They come from the whole dictionary, and some are likelier than others.
    pub weighted: bool,
}

impl Remaining {
    /// Whether the answer must be among them. It need not be in the dictionary.
    pub fn is_certain(&self) -> bool {
        !self.beyond_list && !self.weighted
    }

    /// A weight as a share of theirs: `34%`, `2.5%`. It is never rounded to nothing or to all.
    pub fn chance(&self, weight: u32) -> String {
        let whole = u64::from(self.weight.max(1));
        let share = |of: u64| (of * u64::from(weight) + whole / 2) / whole;
        match (share(100), share(1000)) {
            (_, 0) if weight > 0 => "<0.1%".to_owned(),
            (_, tenths @ 1..100) => format!("{}.{}%", tenths / 10, tenths % 10),
            (100, _) if weight < self.weight => ">99%".to_owned(),
            (percent, _) => format!("{percent}%"),
        }
    }
}

/// A letter worth trying.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct UsefulLetter {
    pub letter: char,
    /// Where to try it, from 1, when the words have no untried letter.
    pub place: Option<u8>,
    /// How many of the remaining words have it.
    pub words: u32,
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
/// first row that was played when no known word or no round remained.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Verdict {
    pub row: Row,
    /// Before the row.
    pub remaining: Remaining,
    /// How many words its reply left.
    pub left: u32,
    pub left_weight: u32,
    pub played: Suggestion,
    pub best: Suggestion,
    /// No guess beats `best`.
    pub best_is_proved: bool,
    /// What went wrong or right, in a sentence.
    pub lesson: String,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct ForcedWin {
    /// The guesses still to make, with the host's replies. Empty when no word is left.
    pub rows: Vec<Row>,
    /// No win is shorter. That these guesses win is always certain.
    pub proved: bool,
    /// No listed answer fits, so the host is taken to know the whole dictionary.
    pub beyond_list: bool,
}
