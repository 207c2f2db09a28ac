//! The words of one game: those that can be the answer, and those that can be guessed.

use std::sync::Arc;

use super::Word;

/// Words in alphabetical order, without repeats. Cheap to clone.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct WordSet(Arc<[Word]>);

impl WordSet {
    pub fn words(&self) -> &[Word] {
        &self.0
    }

    pub fn contains(&self, word: Word) -> bool {
        self.0.binary_search(&word).is_ok()
    }
}

impl From<Vec<Word>> for WordSet {
    fn from(mut words: Vec<Word>) -> Self {
        words.sort_unstable();
        words.dedup();
        Self(words.into())
    }
}

/// At least one answer, all of one length, and a dictionary of further guesses. Cheap to clone.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Lexicon {
    answers: WordSet,
    /// Without one, any letters are a guess.
    dictionary: Option<WordSet>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum LexiconError {
    #[error("The word list is empty.")]
    Empty,
    #[error("Every word of the list must have {0} letters.")]
    MixedLengths(usize),
}

impl Lexicon {
    pub fn new(answers: WordSet, dictionary: Option<WordSet>) -> Result<Self, LexiconError> {
        let length = answers.words().first().ok_or(LexiconError::Empty)?.length();
        if answers.words().iter().any(|word| word.length() != length) {
            return Err(LexiconError::MixedLengths(length));
        }
        Ok(Self { answers, dictionary })
    }

    /// The number of letters in each answer.
    pub fn length(&self) -> usize {
        self.answers()[0].length()
    }

    pub fn answers(&self) -> &[Word] {
        self.answers.words()
    }

    /// Allowed guesses are the answer list plus the dictionary.
    pub fn allows(&self, guess: Word) -> bool {
        self.dictionary.as_ref().is_none_or(|words| words.contains(guess))
            || self.answers.contains(guess)
    }
}
