//! The built-in word lists that a referee has at hand, and a player's choice among them.

use serde::{Deserialize, Serialize};

use super::{
    Lexicon, Word, WordSet,
    protocol::{Fault, FaultCode},
};
use crate::games::{common::Date, word_list::Schedule};

/// A file of built-in words. The numbers are word lengths.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ListFile {
    Answers(u8),
    Guesses(u8),
    Daily,
}

impl ListFile {
    /// Where the site keeps it.
    pub fn path(self) -> String {
        match self {
            Self::Answers(length) => format!("words/answers-{length}.txt"),
            Self::Guesses(length) => format!("words/guesses-{length}.txt"),
            Self::Daily => "words/daily-5.txt".to_owned(),
        }
    }

    fn missing(self) -> Fault {
        let message = "The word list could not be loaded. Check your connection and try again.";
        Fault { missing: Some(self), ..Fault::new(FaultCode::ListUnavailable, message) }
    }
}

/// A worker's library starts empty. A request that needs a list fails with a [`Fault`] that names
/// the file; the worker fetches it, adds it and asks again.
#[derive(Default)]
pub struct Library {
    lists: Vec<(ListFile, WordSet)>,
    schedule: Option<Schedule>,
}

impl Library {
    /// Every list, from the program's own copy.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn embedded() -> Self {
        use crate::games::word_list::builtin;

        let mut library = Self::default();
        let mut add = |file, text| library.add(file, text).expect("built-in lists are well formed");
        add(ListFile::Daily, builtin::SCHEDULE);
        for length in Word::LENGTHS {
            add(ListFile::Answers(length as u8), builtin::answers(length));
            add(ListFile::Guesses(length as u8), builtin::guesses(length));
        }
        library
    }

    /// Fails when `text` is not such a list, as when a network's sign-in page came instead.
    pub fn add(&mut self, file: ListFile, text: &str) -> Result<(), Fault> {
        match file {
            ListFile::Daily => {
                self.schedule = Some(Schedule::parse(text).map_err(|_| file.missing())?);
            }
            ListFile::Answers(length) | ListFile::Guesses(length) => {
                let read = |line: &str| {
                    line.parse().ok().filter(|w: &Word| w.length() == usize::from(length))
                };
                let words: Option<Vec<Word>> = text.lines().map(read).collect();
                let words =
                    words.filter(|words| !words.is_empty()).ok_or_else(|| file.missing())?;
                self.lists.push((file, words.into()));
            }
        }
        Ok(())
    }

    pub fn list(&self, file: ListFile) -> Result<WordSet, Fault> {
        let found = self.lists.iter().find(|(held, _)| *held == file);
        found.map(|(_, words)| words.clone()).ok_or_else(|| file.missing())
    }

    pub(super) fn daily(&self, date: Date) -> Result<Word, Fault> {
        if date < Schedule::FIRST_DAY {
            let message = format!("The first daily word is {}.", Schedule::FIRST_DAY.in_words());
            return Err(Fault::new(FaultCode::BadSetup, message));
        }
        Ok(self.schedule.as_ref().ok_or_else(|| ListFile::Daily.missing())?.word_on(date))
    }
}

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
            return bad(super::WordError::Length(length).to_string());
        }
        if self.own_words() > Self::MAX_ANSWERS {
            return Err(Fault::new(FaultCode::TooLarge, "A list holds at most 20,000 words."));
        }
        let answers = match &self.answers {
            Some(own) if own.iter().any(|word| word.length() != length) => {
                return bad(super::LexiconError::MixedLengths(length).to_string());
            }
            Some(own) => own.clone().into(),
            None => library.list(ListFile::Answers(self.length))?,
        };
        let dictionary = (!self.any_letters).then(|| library.list(ListFile::Guesses(self.length)));
        Ok(Lexicon::new(answers, dictionary.transpose()?)?)
    }
}
