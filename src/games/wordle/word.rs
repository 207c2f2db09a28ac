//! A word that can be guessed.

use std::{fmt, ops::RangeInclusive, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::games::common::stored_as_text;

/// Four to eight letters from A to Z, held in upper case. Words sort alphabetically.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Word {
    /// ASCII, padded with zeros.
    letters: [u8; Self::MAX_LENGTH],
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum WordError {
    #[error("Use only the letters A to Z.")]
    NotLetters,
    #[error("A word has 4 to 8 letters, not {0}.")]
    Length(usize),
}

impl Word {
    pub const MAX_LENGTH: usize = 8;
    pub const LENGTHS: RangeInclusive<usize> = 4..=Self::MAX_LENGTH;

    /// The letters, as upper-case ASCII.
    pub fn letters(&self) -> &[u8] {
        &self.letters[..self.length()]
    }

    pub fn length(self) -> usize {
        Self::MAX_LENGTH - u64::from_le_bytes(self.letters).leading_zeros() as usize / 8
    }

    pub fn as_str(&self) -> &str {
        str::from_utf8(self.letters()).unwrap_or_default()
    }

    /// How many times an upper-case letter occurs.
    pub fn count(self, letter: u8) -> usize {
        self.letters().iter().filter(|&&own| own == letter).count()
    }
}

impl FromStr for Word {
    type Err = WordError;

    /// Takes either case, and no spaces.
    fn from_str(text: &str) -> Result<Self, WordError> {
        if !text.bytes().all(|byte| byte.is_ascii_alphabetic()) {
            return Err(WordError::NotLetters);
        }
        if !Self::LENGTHS.contains(&text.len()) {
            return Err(WordError::Length(text.len()));
        }
        let mut letters = [0; Self::MAX_LENGTH];
        letters[..text.len()].copy_from_slice(text.as_bytes());
        letters.make_ascii_uppercase();
        Ok(Self { letters })
    }
}

impl fmt::Display for Word {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}

impl fmt::Debug for Word {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.as_str())
    }
}

stored_as_text!(Word);

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_word_is_four_to_eight_letters_in_either_case() {
        let read = |text: &str| text.parse::<Word>().map(String::from);
        assert_eq!(read("able").as_deref(), Ok("ABLE"));
        assert_eq!(read("ZeppeliN").as_deref(), Ok("ZEPPELIN"));
        assert_eq!(read("cat"), Err(WordError::Length(3)));
        assert_eq!(read("zeppelins"), Err(WordError::Length(9)));
        for text in ["café", "ab de", "abcd1", "abcd\0"] {
            assert_eq!(read(text), Err(WordError::NotLetters), "{text}");
        }
    }
}
