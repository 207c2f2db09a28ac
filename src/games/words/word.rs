//! Words, in any script.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Casing, Letter, NotALetter, stored_letters};

/// The fewest letters of a word in a hunt. A shorter one ends the game.
pub const SHORTEST_WORD: usize = 3;

/// The fewest letters of a word in a list.
pub const SHORTEST_LISTED: usize = 2;

/// The most letters in a word that is typed or listed. The search for one grows with its length.
pub const LONGEST_WORD: usize = 1000;

/// Any string of letters, as a grid would hold it.
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Word(Vec<Letter>);

impl Word {
    /// The letters of `text`, without the spaces and punctuation that a phrase may have.
    pub fn spell(text: &str, casing: Casing) -> Result<Self, NotALetter> {
        let mut letters = Vec::with_capacity(text.len().min(16));
        for part in text.split(|c: char| c.is_whitespace() || is_punctuation(c)) {
            casing.push_cells(part, &mut letters)?;
        }
        Ok(Self(letters))
    }

    /// `None` if there is a hole among `letters`.
    pub(super) fn from_letters(letters: Vec<Letter>) -> Option<Self> {
        (!letters.contains(&Letter::HOLE)).then_some(Self(letters))
    }

    pub fn reversed(&self) -> Self {
        Self(self.0.iter().rev().copied().collect())
    }
}

pub(super) fn is_punctuation(c: char) -> bool {
    const PUNCTUATION: &str = "-‐‑–—'‘’ʼ`´\"“”.,:;!?¡¿&/()·\u{AD}\u{200C}・、。।။־׳״؟";
    !c.is_ascii_alphabetic() && PUNCTUATION.contains(c)
}

impl std::ops::Deref for Word {
    type Target = [Letter];

    fn deref(&self) -> &[Letter] {
        &self.0
    }
}

impl fmt::Display for Word {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.iter().try_for_each(|letter| letter.fmt(f))
    }
}

impl TryFrom<String> for Word {
    type Error = NotALetter;

    fn try_from(text: String) -> Result<Self, NotALetter> {
        Self::from_letters(stored_letters::read(&text)?).ok_or(NotALetter(Letter::HOLE_SIGN))
    }
}

impl From<Word> for String {
    fn from(word: Word) -> Self {
        stored_letters::write(&word)
    }
}
