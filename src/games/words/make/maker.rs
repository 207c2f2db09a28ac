//! A recipe that has been checked.

use super::{Recipe, guard::Guard};
use crate::games::words::{Letter, Word, WordList};

/// A recipe that has been checked, ready to make any number of puzzles.
pub struct Maker {
    pub(super) recipe: Recipe,
    pub(super) list: WordList,
    pub(super) words: Vec<Word>,
    pub(super) message: Word,
    pub(super) pool: Vec<Letter>,
    pub(super) guard: Guard,
}
