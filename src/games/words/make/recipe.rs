//! What is asked of the generator, and why it may refuse.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::Shape;
use crate::games::{
    common::{
        stored::Stored,
        text::{count, excerpt},
    },
    words::{Direction, NotALetter},
};

/// How many cells a side of a made puzzle may have.
pub const SIDES: RangeInclusive<usize> = 5..=60;

/// Everything about a puzzle but its seed.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Recipe {
    pub title: String,
    /// The word list, as it was typed.
    pub words: String,
    /// Columns and rows, or `None` for the smallest square that suits the words.
    pub size: Option<(usize, usize)>,
    pub directions: Vec<Direction>,
    pub shape: Shape,
    /// Words cross wherever they can, and an automatic size leaves little filler.
    pub dense: bool,
    /// For the first leftover letters to spell.
    pub message: String,
    /// The letters to fill with. If there are none, the words' alphabet is used.
    pub filler: String,
}

impl Default for Recipe {
    fn default() -> Self {
        Self {
            title: String::new(),
            words: String::new(),
            size: None,
            directions: vec![Direction::E, Direction::S, Direction::SE, Direction::NE],
            shape: Shape::Rectangle,
            dense: false,
            message: String::new(),
            filler: String::new(),
        }
    }
}

impl Stored for Recipe {
    const FORMAT: &'static str = "words.recipe";
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum MakeError {
    #[error("Add at least one word of 3 letters or more. {0}")]
    NoWords(String),
    #[error("A puzzle can list at most 1,000 words.")]
    TooManyWords,
    #[error("The word list is larger than the limit of 8 MB.")]
    ListTooLarge,
    #[error("Choose at least one direction.")]
    NoDirections,
    #[error("Each side must be from 5 to 60 cells.")]
    BadSize,
    #[error("A class set has from 1 to 100 sheets.")]
    BadSetSize,
    #[error("In the hidden message, {0}.")]
    MessageNotLetters(NotALetter),
    #[error("In the filler letters, {0}.")]
    FillerNotLetters(NotALetter),
    #[error("No word fits: the longest line in this grid has {}.", count(*.0, "cell"))]
    NothingFits(usize),
    #[error(
        "The hidden message has {}, but only {left} cells are left over. Shorten it, or make the \
         grid larger.",
        count(*.letters, "letter")
    )]
    MessageTooLong { letters: usize, left: usize },
    #[error(
        "The hidden message would spell “{}” in the grid, and no word could be moved to break it \
         up. Reword the message.",
        excerpt(.0)
    )]
    MessageSpells(String),
    #[error(
        "The filler cannot help spelling “{}”. Give it more letters to choose from.",
        excerpt(.0)
    )]
    FillerSpells(String),
    #[error("Only {0} different grids could be made with these words. Make the grid larger.")]
    TooFewGrids(usize),
}
