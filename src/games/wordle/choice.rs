//! A player's choice of words: built in, or their own.

use serde::{Deserialize, Serialize};

use super::{
    Lexicon, LexiconError, Library, ListFile, Word, WordError,
    protocol::{Fault, FaultCode},
};

/// Which words a game uses, as a client asks for them.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct WordChoice {
    pub length: u8,
    /// The player's own answers, in place of the built-in ones.
    pub answers: Option<Vec<Word>>,
    /// Any letters are a guess, whether or not they spell a word.
    pub any_letters: bool,
}

impl Default for WordChoice {
    fn default() -> Self {
        Self { length: 5, answers: None, any_letters: false }
    }
}

impl WordChoice {
    /// The longest list of the player's own that a referee takes.
    pub const MAX_ANSWERS: usize = 20_000;

    /// The size of the player's own list.
    pub fn own_words(&self) -> usize {
        self.answers.as_ref().map_or(0, Vec::len)
    }

    /// Fails when the choice is not a playable one, or the library lacks a list that it needs.
    pub fn lexicon(&self, library: &Library) -> Result<Lexicon, Fault> {
        let length = usize::from(self.length);
        let bad = |message: String| Err(Fault::new(FaultCode::BadSetup, message));
        if !Word::LENGTHS.contains(&length) {
            return bad(WordError::Length(length).to_string());
        }
        if self.own_words() > Self::MAX_ANSWERS {
            return Err(Fault::new(FaultCode::TooLarge, "A list holds at most 20,000 words."));
        }
        let answers = match &self.answers {
            Some(own) if own.iter().any(|word| word.length() != length) => {
                return bad(LexiconError::MixedLengths(length).to_string());
            }
            Some(own) => own.clone().into(),
            None => library.list(ListFile::Answers(self.length))?,
        };
        let dictionary = (!self.any_letters).then(|| library.list(ListFile::Guesses(self.length)));
        Ok(Lexicon::new(answers, dictionary.transpose()?)?)
    }
}
