//! The words of one game: those that can be the answer, and those that can be guessed.

use std::sync::Arc;

use super::{Alphabet, TooManyLetters, Word};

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

    /// Without the accents that the alphabet ignores.
    pub fn typed_in(&self, alphabet: &Alphabet) -> Self {
        match alphabet.ignores_accents() {
            true => Vec::from_iter(self.0.iter().map(|&word| alphabet.typed(word))).into(),
            false => self.clone(),
        }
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
    alphabet: Alphabet,
    /// As they are typed.
    answers: WordSet,
    /// The same, with any accents that the alphabet ignores.
    spelt: WordSet,
    /// Without one, any letters are a guess.
    dictionary: Option<WordSet>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum LexiconError {
    #[error("The word list is empty.")]
    Empty,
    #[error("Every word of the list must have {0} letters.")]
    MixedLengths(usize),
    #[error("The list has a letter that its alphabet lacks.")]
    NotInAlphabet,
    #[error(transparent)]
    TooManyLetters(#[from] TooManyLetters),
}

impl Lexicon {
    /// In the answers' own alphabet, where accents count.
    pub fn new(answers: WordSet, dictionary: Option<WordSet>) -> Result<Self, LexiconError> {
        Self::in_alphabet(Alphabet::of(answers.words(), false)?, answers, dictionary)
    }

    /// The answers are as they are spelt, and the dictionary's words as they are typed.
    pub fn in_alphabet(
        alphabet: Alphabet,
        spelt: WordSet,
        dictionary: Option<WordSet>,
    ) -> Result<Self, LexiconError> {
        let length = spelt.words().first().ok_or(LexiconError::Empty)?.length();
        if spelt.words().iter().any(|word| word.length() != length) {
            return Err(LexiconError::MixedLengths(length));
        }
        if !alphabet.spells(spelt.words()) {
            return Err(LexiconError::NotInAlphabet);
        }
        Ok(Self { answers: spelt.typed_in(&alphabet), alphabet, spelt, dictionary })
    }

    pub fn alphabet(&self) -> &Alphabet {
        &self.alphabet
    }

    /// An answer with its accents, if it has any that are not typed.
    pub fn spelling(&self, answer: Word) -> Option<Word> {
        let is_it = |spelt: &Word| self.alphabet.typed(*spelt) == answer;
        let differs = self.alphabet.ignores_accents() && !self.spelt.contains(answer);
        differs.then(|| self.spelt.words().iter().copied().find(is_it))?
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
