//! The built-in word lists that a referee has at hand.

use super::{
    Daily, Language, Word, WordSet,
    list_file::ListFile,
    protocol::{Fault, FaultCode},
};
use crate::games::wordle::word_list::{Schedule, Weights};

fn missing(file: ListFile) -> Fault {
    let message = "The word list could not be loaded. Check your connection and try again.";
    Fault { missing: Some(file.path()), ..Fault::new(FaultCode::ListUnavailable, message) }
}

/// A worker's library starts empty. A request that needs a list fails with a [`Fault`] that names
/// the file; the worker fetches it, adds it and asks again.
#[derive(Default)]
pub struct Library {
    lists: Vec<(ListFile, WordSet)>,
    schedules: Vec<(Language, Schedule)>,
    weights: Option<Weights>,
}

impl Library {
    /// Every list, from the program's own copy.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn embedded() -> Self {
        use crate::games::wordle::word_list::builtin;

        let mut library = Self::default();
        for file in ListFile::all() {
            library.add(file, builtin::text(file)).expect("built-in lists are well formed");
        }
        library
    }

    /// Fails when `text` is not such a list, as when a network's sign-in page came instead.
    pub fn add(&mut self, file: ListFile, text: &str) -> Result<(), Fault> {
        match file {
            ListFile::Daily(language) => {
                let schedule = Schedule::parse(text, &language.alphabet());
                self.schedules.push((language, schedule.map_err(|_| missing(file))?));
            }
            ListFile::Weights => {
                let weights =
                    Weights::parse(self.list(ListFile::Guesses(Language::ENGLISH, 5))?, text);
                self.weights = Some(weights.ok_or_else(|| missing(file))?);
            }
            ListFile::Answers(_, length) | ListFile::Guesses(_, length) => {
                let read = |line: &str| {
                    line.parse().ok().filter(|w: &Word| w.length() == usize::from(length))
                };
                let words: Option<Vec<Word>> = text.lines().map(read).collect();
                let words = words.filter(|words| !words.is_empty()).ok_or_else(|| missing(file))?;
                self.lists.push((file, words.into()));
            }
        }
        Ok(())
    }

    pub fn list(&self, file: ListFile) -> Result<WordSet, Fault> {
        let found = self.lists.iter().find(|(held, _)| *held == file);
        found.map(|(_, words)| words.clone()).ok_or_else(|| missing(file))
    }

    /// The five-letter dictionary, with its weights.
    pub fn weights(&self, language: Language) -> Result<Weights, Fault> {
        let words = self.list(ListFile::Guesses(language, 5))?;
        if language == Language::ENGLISH {
            return self.weights.clone().ok_or_else(|| missing(ListFile::Weights));
        }
        let answers = self.list(ListFile::Answers(language, 5))?;
        Ok(Weights::favouring(&answers.typed_in(&language.alphabet()), words))
    }

    /// As it is typed.
    pub(super) fn daily(&self, Daily { date, language }: Daily) -> Result<Word, Fault> {
        if date < Schedule::FIRST_DAY {
            let message = format!("The first daily word is {}.", Schedule::FIRST_DAY.in_words());
            return Err(Fault::new(FaultCode::BadSetup, message));
        }
        let found = self.schedules.iter().find(|(held, _)| *held == language);
        Ok(found.ok_or_else(|| missing(ListFile::Daily(language)))?.1.word_on(date))
    }
}
