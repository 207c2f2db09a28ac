//! A player's choice of words: built in, or their own.

use serde::{Deserialize, Serialize};

use super::{
    Alphabet, Language, Lexicon, LexiconError, Library, ListFile, Word, WordError,
    protocol::{Fault, FaultCode},
};
use crate::games::common::is_default;

/// Which words a game uses, as a client asks for them.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct WordChoice {
    pub length: u8,
    /// The player's own answers, in place of the built-in ones.
    pub answers: Option<Vec<Word>>,
    /// Any letters are a guess, whether or not they spell a word.
    pub any_letters: bool,
    /// Of the built-in answers and dictionary.
    #[serde(skip_serializing_if = "is_default")]
    pub language: Language,
    /// In place of the language's, for the player's own answers.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub alphabet: Option<Alphabet>,
}

impl Default for WordChoice {
    fn default() -> Self {
        Self::built_in(Language::ENGLISH, 5)
    }
}

impl WordChoice {
    /// The longest list of the player's own that a referee takes.
    pub const MAX_ANSWERS: usize = 20_000;

    pub fn built_in(language: Language, length: u8) -> Self {
        Self { length, answers: None, any_letters: false, language, alphabet: None }
    }

    /// The language's words of that length or, if it has none, of five letters.
    pub fn nearest(language: Language, length: u8) -> Self {
        Self::built_in(
            language,
            if language.entry().lengths.contains(&length) { length } else { 5 },
        )
    }

    /// The player's own answers. They get the language's alphabet and dictionary if those fit them.
    /// Accents are also ignored where they would take too many keys.
    pub fn own(language: Language, answers: Vec<Word>, ignores_accents: bool) -> Self {
        let usual = language.alphabet();
        let keeps_accents = || answers.iter().all(|&word| usual.typed(word) == word);
        let fits = usual.spells(&answers) && (ignores_accents || keeps_accents());
        let own =
            || Alphabet::of(&answers, ignores_accents).or_else(|_| Alphabet::of(&answers, true));
        let alphabet = (!fits).then(own).and_then(Result::ok);
        let length = answers.first().map_or(5, |word| word.length() as u8);
        Self { length, answers: Some(answers), any_letters: false, language, alphabet }
    }

    pub fn alphabet(&self) -> Alphabet {
        self.alphabet.clone().unwrap_or_else(|| self.language.alphabet())
    }

    /// Whether the language has a dictionary for these words. If not, any letters are a guess.
    pub fn has_dictionary(&self) -> bool {
        self.language.entry().lengths.contains(&self.length)
            && self.alphabet() == self.language.alphabet()
    }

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
            None if !self.has_dictionary() => {
                return bad("No built-in list has that language, length and alphabet.".to_owned());
            }
            None => library.list(ListFile::Answers(self.language, self.length))?,
        };
        let is_checked = !self.any_letters && self.has_dictionary();
        let dictionary =
            is_checked.then(|| library.list(ListFile::Guesses(self.language, self.length)));
        Ok(Lexicon::in_alphabet(self.alphabet(), answers, dictionary.transpose()?)?)
    }
}
