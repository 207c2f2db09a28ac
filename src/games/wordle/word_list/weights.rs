//! How likely each word is as the answer of a game whose list is not known.

use std::sync::Arc;

use crate::games::wordle::{Word, WordSet};

/// A dictionary, with a weight from 1 to [`Self::EVERYDAY`] for each word. Cheap to clone.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Weights {
    words: WordSet,
    weights: Arc<[u16]>,
}

impl Weights {
    /// The weight of a word that everybody knows.
    pub const EVERYDAY: u16 = 1000;

    /// The first line of `text` has the weight of each level. A digit for each word follows, which
    /// is its level. `None` for any other text.
    pub fn parse(words: WordSet, text: &str) -> Option<Self> {
        let (levels, digits) = text.split_once('\n')?;
        let level = |it: &str| it.parse().ok().filter(|it| (1..=Self::EVERYDAY).contains(it));
        let levels: Vec<u16> = levels.split_ascii_whitespace().map(level).collect::<Option<_>>()?;
        let mut weights = Vec::new();
        for digit in digits.bytes().filter(|byte| !byte.is_ascii_whitespace()) {
            weights.push(*levels.get(char::from(digit).to_digit(10)? as usize)?);
        }
        (weights.len() == words.words().len()).then(|| Self { words, weights: weights.into() })
    }

    /// For a language without weights of its own. A word that is none of its `answers` weighs as
    /// much as an English past tense.
    pub fn favouring(answers: &WordSet, words: WordSet) -> Self {
        let weight = |&word: &Word| if answers.contains(word) { Self::EVERYDAY } else { 30 };
        Self { weights: words.words().iter().map(weight).collect(), words }
    }

    /// Every word is an everyday one.
    pub fn equal(words: WordSet) -> Self {
        Self { weights: vec![Self::EVERYDAY; words.words().len()].into(), words }
    }

    pub fn words(&self) -> &[Word] {
        self.words.words()
    }

    pub fn of(&self, word: Word) -> Option<u16> {
        self.words().binary_search(&word).ok().map(|index| self.weights[index])
    }

    /// In alphabetical order.
    pub fn iter(&self) -> impl Iterator<Item = (Word, u16)> {
        self.words().iter().copied().zip(self.weights.iter().copied())
    }
}
