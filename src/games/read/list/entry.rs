//! An entry, and what a puzzle expects of one.

use crate::games::read::Line;

/// How many lines decide the form of a list.
pub(super) const SAMPLE: usize = 200;

/// What stands in a list as a word. Whether it is one is for the puzzle to say.
#[derive(Debug, Clone, Copy)]
pub struct Entry<'a> {
    pub word: &'a str,
    /// The stretch of the word's line that is its clue, which may be empty.
    pub clue: Line<'a>,
}

impl<'a> Entry<'a> {
    /// `cat (a pet)` has a clue of its own, though it may share its line with other words.
    pub(super) fn new(text: &'a str, clue: Line<'a>) -> Self {
        match text.strip_suffix(')').and_then(|it| it.split_once(" (")) {
            Some((word, own)) if clue.text.is_empty() => Self { word, clue: clue.part(own) },
            _ => Self { word: text, clue },
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Style {
    /// An entry may be a phrase or a name: `ice cream`, `Paris`.
    Phrases,
    /// Every entry is one common word, so a phrase or a name on top is a heading.
    SingleWords,
    /// The grid that it comes with has the title, and shows which entries are words.
    BesideGrid,
}

impl Style {
    /// Single words are picked by length from a list that may be a whole dictionary.
    pub(super) fn most_entries(self) -> usize {
        if self == Self::SingleWords { 1_000_000 } else { 100_000 }
    }
}
