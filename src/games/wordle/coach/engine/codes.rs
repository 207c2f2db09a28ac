//! Letters as the small numbers that the kernels compare, so that every alphabet is as fast as A to Z.

use super::lanes::Letters;
use crate::games::wordle::{Letter, Word, word::letters_of};

/// Numbers letters from 1, in their order, so that coded words sort as words do.
pub struct Codes {
    letters: Vec<Letter>,
    /// By a letter's index.
    codes: Vec<u8>,
    /// The code of every other letter. No answer has it, so it is always a Miss.
    other: u8,
    /// There were too many letters for each to have a code.
    pub overflows: bool,
}

impl Codes {
    /// Every code is below `limit`, so letters beyond the first `limit - 2` get none of their own.
    pub fn of(words: impl IntoIterator<Item = Word>, limit: u8) -> Self {
        let mut letters = letters_of(words);
        let overflows = letters.len() > usize::from(limit - 2);
        letters.truncate(usize::from(limit - 2));
        let other = letters.len() as u8 + 1;
        let mut codes = vec![other; letters.last().map_or(0, |last| last.index() + 1)];
        (1..).zip(&letters).for_each(|(code, letter)| codes[letter.index()] = code);
        Self { letters, codes, other, overflows }
    }

    /// Any guess. `None` unless it has five letters.
    pub fn guess(&self, word: Word) -> Option<Letters> {
        let letters: [Letter; 5] = word.letters().try_into().ok()?;
        Some(letters.map(|letter| self.codes.get(letter.index()).copied().unwrap_or(self.other)))
    }

    /// A word that [`Self::word`] can give back.
    pub fn known(&self, word: Word) -> Option<Letters> {
        self.guess(word).filter(|letters| !letters.contains(&self.other))
    }

    pub fn word(&self, letters: Letters) -> Word {
        let letters = letters.map(|code| self.letters.get(usize::from(code) - 1).copied());
        Word::new(letters).expect("the codes came from a known word")
    }
}
