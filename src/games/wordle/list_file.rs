//! The files of built-in words.

use super::Language;

/// A file of built-in words. The numbers are word lengths.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ListFile {
    /// As they are spelt.
    Answers(Language, u8),
    /// As they are typed.
    Guesses(Language, u8),
    Daily(Language),
    /// Of the English five-letter guesses.
    Weights,
}

impl ListFile {
    /// The weights come after their dictionary.
    pub fn all() -> impl Iterator<Item = Self> {
        let of_language = |it: Language| {
            let lengths = it.entry().lengths.clone();
            let lists = lengths.flat_map(move |n| [Self::Answers(it, n), Self::Guesses(it, n)]);
            lists.chain([Self::Daily(it)])
        };
        Language::all().flat_map(of_language).chain([Self::Weights])
    }

    /// The one that has this [path](Self::path).
    pub fn at(path: &str) -> Option<Self> {
        Self::all().find(|file| file.path() == path)
    }

    /// Where the site keeps it.
    pub fn path(self) -> String {
        let (language, name, length) = match self {
            Self::Answers(language, length) => (language, "answers", length),
            Self::Guesses(language, length) => (language, "guesses", length),
            Self::Daily(language) => (language, "daily", 5),
            Self::Weights => (Language::ENGLISH, "weights", 5),
        };
        match language {
            Language::ENGLISH => format!("words/{name}-{length}.txt"),
            other => format!("words/{other}/{name}-{length}.txt"),
        }
    }
}
