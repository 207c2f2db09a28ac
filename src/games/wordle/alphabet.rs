//! The letters of a game, and how text becomes them.

use serde::{Deserialize, Deserializer, Serialize};

use super::{
    Layout, Letter, Word, WordError, layout,
    word::{letters_of, tiles},
};
use crate::games::common::stored;

/// The default is A to Z, with no accents.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Alphabet {
    /// Capitals, in the order of Unicode.
    #[serde(deserialize_with = "sound_letters")]
    letters: String,
    /// A letter with an accent that is not among them counts as the plain letter.
    #[serde(default)]
    ignores_accents: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("The list has {0} different letters, and a keyboard holds at most {most}.", most = Alphabet::MOST)]
pub struct TooManyLetters(pub usize);

pub(super) const A_TO_Z: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

impl Default for Alphabet {
    fn default() -> Self {
        Self::new(A_TO_Z, false)
    }
}

fn sound_letters<'de, D: Deserializer<'de>>(from: D) -> Result<String, D::Error> {
    let is_sound = |letters: &String| {
        (1..=Alphabet::MOST).contains(&letters.chars().count())
            && letters.chars().all(|c| Letter::new(c).map(char::from) == Some(c))
            && letters.chars().is_sorted_by(char::lt)
    };
    stored::only_if(from, is_sound, "an alphabet is 1 to 60 capitals, in order")
}

impl Alphabet {
    /// As many as fit a phone's keyboard, and the coach's six bits for a letter.
    pub const MOST: usize = 60;

    pub(super) fn new(letters: &str, ignores_accents: bool) -> Self {
        Self { letters: letters.to_owned(), ignores_accents }
    }

    /// The letters of the `words`, and the others of their usual keyboard, so that the keys give
    /// nothing away.
    pub fn of(words: &[Word], ignores_accents: bool) -> Result<Self, TooManyLetters> {
        // Wherever Ñ is written, it is a letter of its own.
        let keeps = |letter: Letter| !ignores_accents || char::from(letter) == 'Ñ';
        let typed = |letter: Letter| if keeps(letter) { letter } else { letter.plain() };
        let own: Vec<Letter> = letters_of(words.iter().copied()).into_iter().map(typed).collect();
        let latin = own.iter().any(|letter| letter.is_a_to_z()).then(|| Layout::Qwerty.rows());
        let keys = layout::usual(&own).or(latin).unwrap_or_default().concat();
        let mut all = Vec::new();
        for letter in keys.chars().filter_map(Letter::new).map(typed).chain(own) {
            if let Err(place) = all.binary_search(&letter) {
                all.insert(place, letter);
            }
        }
        match all.len() {
            size if size > Self::MOST => Err(TooManyLetters(size)),
            _ => Ok(Self { letters: all.into_iter().map(char::from).collect(), ignores_accents }),
        }
    }

    pub fn ignores_accents(&self) -> bool {
        self.ignores_accents
    }

    pub(super) fn letters(&self) -> impl Iterator<Item = Letter> {
        self.letters.chars().filter_map(Letter::new)
    }

    pub(super) fn has(&self, letter: Letter) -> bool {
        self.letters.contains(char::from(letter))
    }

    /// The letter that a character stands for, in either case.
    pub fn letter(&self, typed: char) -> Option<Letter> {
        // In Turkish, the capital of i keeps its dot.
        let letter =
            Letter::new(if typed == 'i' && self.letters.contains('İ') { 'İ' } else { typed })?;
        let plain = || self.ignores_accents.then(|| letter.plain()).filter(|&it| self.has(it));
        self.has(letter).then_some(letter).or_else(plain)
    }

    /// What the player typed, as a word of these letters.
    pub fn word(&self, text: &str) -> Result<Word, WordError> {
        Word::new(tiles(text).map(|typed| self.letter(typed))).map_err(|error| match error {
            WordError::Length(_) => error,
            _ if self.letters == A_TO_Z => WordError::NotAToZ,
            _ => WordError::NotInAlphabet,
        })
    }

    /// A word as it is typed: ARBOL for ÁRBOL, if accents are ignored.
    pub fn typed(&self, mut spelt: Word) -> Word {
        if self.ignores_accents {
            let others = spelt.padded.iter_mut().filter(|it| !it.is_a_to_z() && !self.has(**it));
            others.for_each(|letter| *letter = letter.plain());
        }
        spelt
    }

    /// Whether each of the words can be typed.
    pub fn spells(&self, words: &[Word]) -> bool {
        letters_of(words.iter().copied()).into_iter().all(|it| self.letter(it.into()).is_some())
    }

    /// How many words of five letters there could be.
    pub(super) fn numbers(&self) -> u32 {
        (self.letters().count() as u32).pow(5)
    }

    /// A five-letter word as a number below [`Self::numbers`], whose digits are its letters.
    pub(super) fn number_of(&self, word: Word) -> Option<u32> {
        let base = self.letters().count() as u32;
        let digit = |letter| Some(self.letters().position(|own| own == letter)? as u32);
        let letters = Some(word.letters()).filter(|letters| letters.len() == 5)?;
        letters.iter().try_fold(0, |number, &letter| Some(number * base + digit(letter)?))
    }

    /// The inverse of [`Self::number_of`].
    pub(super) fn numbered(&self, number: u32) -> Option<Word> {
        let letters: Vec<Letter> = self.letters().collect();
        let base = letters.len() as u32;
        let letter = |place| letters.get((number / base.pow(place) % base) as usize).copied();
        Word::new([4, 3, 2, 1, 0].map(letter)).ok().filter(|_| number < base.pow(5))
    }
}
