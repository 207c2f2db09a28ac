//! What a page asks of the `reader` worker.

use std::{marker::PhantomData, rc::Rc};

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::{Choices, Outcome, Source};
use crate::games::common::job::{Job, Step};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Wanted {
    /// Gives a `words::LoadedMatrix`.
    Matrix,
    /// Gives a `words::TypedList`.
    WordSearchList,
    /// Gives the words, of the length that `wordle::word_list::Length` describes.
    FiveLettersList { length: u8, is_fixed: bool },
    /// Gives each `whist::deal_file::Board`.
    Deals,
    /// Gives its text.
    Chat,
}

/// `Found` is what [`Wanted`] gives. A page names it, so that it links no other puzzle's types.
#[derive(Serialize, Deserialize)]
pub struct ReadJob<Found> {
    pub wanted: Wanted,
    pub source: Rc<Source>,
    pub choices: Choices,
    #[serde(skip)]
    found: PhantomData<Found>,
}

impl<Found> ReadJob<Found> {
    pub fn new(wanted: Wanted, source: Rc<Source>, choices: Choices) -> Self {
        Self { wanted, source, choices, found: PhantomData }
    }
}

impl<Found: DeserializeOwned + 'static> Job for ReadJob<Found> {
    const WORKER: &'static str = "reader";
    type Reply = Outcome<Found>;

    fn step(_: &Self::Reply) -> Step {
        Step::Done
    }
}
