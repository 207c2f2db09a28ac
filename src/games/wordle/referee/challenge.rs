//! A word of one player's choice, packed for a link to another.

use serde::{Deserialize, Serialize};

use crate::games::{
    common::{is_default, link, stored::Stored},
    wordle::{
        Alphabet, Language, Library, ListFile, Rounds, Word, WordChoice,
        protocol::{Fault, FaultCode, Reply},
    },
};

#[derive(Serialize, Deserialize)]
pub(super) struct Challenge {
    /// As it is spelt.
    pub word: Word,
    pub rounds: Rounds,
    any_letters: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    language: Language,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    alphabet: Option<Alphabet>,
}

impl Stored for Challenge {
    const FORMAT: &'static str = "wordle.challenge";
}

impl Challenge {
    /// Real codes have 150 to 350 characters. A longer one is not worth unpacking.
    const LONGEST_CODE: usize = 500;

    pub fn open(code: &str) -> Result<Self, Fault> {
        if code.len() > Self::LONGEST_CODE {
            let why = "This link is longer than any challenge. Ask for it to be sent again.";
            return Err(Fault::new(FaultCode::BadSetup, why));
        }
        if let Some(Ok(word)) = code.split_once('.').map(|(word, _)| word.parse()) {
            // Pupils are learning to spell, and their list may have words that no dictionary has.
            let (rounds, language) = Default::default();
            let is_english = Alphabet::default().spells(&[word]);
            let alphabet = Alphabet::of(&[word], true).ok().filter(|_| !is_english);
            return Ok(Self { word, rounds, any_letters: true, language, alphabet });
        }
        link::unpack(code).map_err(|error| Fault::new(FaultCode::BadSetup, error.to_string()))
    }

    pub fn words(&self) -> WordChoice {
        WordChoice {
            length: self.word.length() as u8,
            answers: Some(vec![self.word]),
            any_letters: self.any_letters,
            language: self.language,
            alphabet: self.alphabet.clone(),
        }
    }
}

/// The code of a word in one round of a list, such as `PONY.7`. The page has the list anyway, so
/// nothing is packed. `round` gives each round a board of its own.
pub(in crate::games::wordle) fn code_in_round(word: Word, round: u64) -> String {
    format!("{word}.{round}")
}

/// A name or a rare word is a fair challenge only if the player may try others like it.
pub(super) fn make(
    text: &str,
    rounds: Rounds,
    (language, alphabet): (Language, Option<Alphabet>),
    library: &Library,
) -> Result<Reply, Fault> {
    let letters = alphabet.clone().unwrap_or_else(|| language.alphabet());
    let typed =
        letters.word(text).map_err(|why| Fault::new(FaultCode::BadWord, why.to_string()))?;
    let word = text.parse().ok().filter(|&spelt| letters.typed(spelt) == typed).unwrap_or(typed);
    let mut challenge = Challenge { word, rounds, any_letters: true, language, alphabet };
    let in_dictionary = challenge.words().has_dictionary()
        && library.list(ListFile::Guesses(language, word.length() as u8))?.contains(typed);
    challenge.any_letters = !in_dictionary;
    Ok(Reply::Challenge { code: link::pack(&challenge), in_dictionary })
}
