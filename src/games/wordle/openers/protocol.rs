//! What a contest and its workers say to each other. Both come from one build, so it has no version.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::{Leaders, Strategy};
use crate::games::{
    common::{
        Id,
        job::{Job, Step},
    },
    wordle::{Language, Word},
};

/// The game whose openers are compared. A list that is `None` is the built-in one.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Question {
    #[serde(default)]
    pub language: Language,
    pub answers: Option<Vec<Word>>,
    /// What may be guessed besides the answers.
    pub guesses: Option<Vec<Word>>,
    pub hard: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Request {
    pub question: Rc<Question>,
    pub task: Task,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Task {
    Plan,
    /// Adds to the leaders those openers of share `number` that deserve a place.
    Prove {
        number: usize,
        openers: Vec<Word>,
        leaders: Leaders,
    },
    Strategy(Word),
}

/// How the work is shared out.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Plan {
    /// The same for the same lists and the same shares.
    pub id: Id,
    pub answers: usize,
    pub guesses: usize,
    pub shares: Vec<Vec<Word>>,
}

impl Plan {
    /// This many shares come first, and hold the favourites.
    pub const HEATS: usize = 16;
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Reply {
    Plan(Plan),
    Leaders(Leaders),
    Strategy(Strategy),
    /// In percent.
    Progress(u8),
    Refused(String),
}

impl Job for Request {
    const WORKER: &'static str = "wordle_coach_engine";
    type Reply = Reply;

    fn step(reply: &Reply) -> Step {
        match reply {
            Reply::Plan(_) | Reply::Leaders(_) | Reply::Strategy(_) => Step::Done,
            Reply::Progress(percent) => Step::Progress(*percent),
            Reply::Refused(why) => Step::Refused(why.clone()),
        }
    }
}
