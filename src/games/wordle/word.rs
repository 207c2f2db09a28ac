//! A word that can be guessed.

use std::{fmt, ops::RangeInclusive, str::FromStr};

use serde::{Deserialize, Serialize};

use super::Letter;
use crate::games::common::stored_as_text;

/// Four to eight letters. Words sort by their letters' places in Unicode.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Word {
    pub(super) padded: [Letter; Self::MAX_LENGTH],
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum WordError {
    #[error("Use only letters.")]
    NotLetters,
    #[error("Use only the letters A to Z.")]
    NotAToZ,
    #[error("Use only the letters of the word list's alphabet.")]
    NotInAlphabet,
    #[error("A word has 4 to 8 letters, not {0}.")]
    Length(usize),
}

impl Word {
    pub const MAX_LENGTH: usize = 8;
    pub const LENGTHS: RangeInclusive<usize> = 4..=Self::MAX_LENGTH;

    /// `None` among the `letters` stands for something that is no letter.
    pub fn new(letters: impl IntoIterator<Item = Option<Letter>>) -> Result<Self, WordError> {
        let (mut padded, mut length) = ([Letter::NONE; Self::MAX_LENGTH], 0);
        for letter in letters {
            let letter = letter.ok_or(WordError::NotLetters)?;
            padded.get_mut(length).into_iter().for_each(|place| *place = letter);
            length += 1;
        }
        Self::LENGTHS.contains(&length).then_some(Self { padded }).ok_or(WordError::Length(length))
    }

    pub fn letters(&self) -> &[Letter] {
        &self.padded[..self.length()]
    }

    pub fn length(self) -> usize {
        Self::MAX_LENGTH - self.count(Letter::NONE)
    }

    /// How many times a letter occurs.
    pub fn count(self, letter: Letter) -> usize {
        self.padded.iter().map(|&own| u16::from(own == letter)).sum::<u16>().into()
    }
}

/// Every letter of the words, once and in order.
pub(super) fn letters_of(words: impl IntoIterator<Item = Word>) -> Vec<Letter> {
    let (mut is_seen, mut letters) = (vec![false; 128], Vec::new());
    is_seen[Letter::NONE.index()] = true;
    for word in words {
        for letter in word.padded {
            if letter.index() >= is_seen.len() {
                is_seen.resize(letter.index() + 1, false);
            }
            if !std::mem::replace(&mut is_seen[letter.index()], true) {
                letters.insert(letters.partition_point(|&other| other < letter), letter);
            }
        }
    }
    letters
}

/// The characters of a text, but Œ is two letters that are written as one.
pub(super) fn tiles(text: &str) -> impl Iterator<Item = char> {
    let parts = |c| if matches!(c, 'œ' | 'Œ') { [Some('O'), Some('E')] } else { [Some(c), None] };
    text.chars().flat_map(parts).flatten()
}

impl FromStr for Word {
    type Err = WordError;

    /// Takes either case, and no spaces.
    fn from_str(text: &str) -> Result<Self, WordError> {
        Self::new(tiles(text).map(Letter::new))
    }
}

impl fmt::Display for Word {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.letters().iter().copied().map(char::from).collect::<String>())
    }
}

impl fmt::Debug for Word {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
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
        assert_eq!(read("κόσμος").as_deref(), Ok("ΚΟΣΜΟΣ"));
        assert_eq!(read("cœur").as_deref(), Ok("COEUR"));
        assert_eq!(read("cat"), Err(WordError::Length(3)));
        assert_eq!(read("zeppelins"), Err(WordError::Length(9)));
        for text in ["ab de", "abcd1", "abcd\0"] {
            assert_eq!(read(text), Err(WordError::NotLetters), "{text}");
        }
    }
}
