//! The files of built-in words.

use super::Word;

/// A file of built-in words. The numbers are word lengths.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ListFile {
    Answers(u8),
    Guesses(u8),
    Daily,
    /// Of the five-letter guesses.
    Weights,
}

impl ListFile {
    /// The one that has this [path](Self::path).
    pub fn at(path: &str) -> Option<Self> {
        let lists = Word::LENGTHS.flat_map(|n| [Self::Answers(n as u8), Self::Guesses(n as u8)]);
        lists.chain([Self::Daily, Self::Weights]).find(|file| file.path() == path)
    }

    /// Where the site keeps it.
    pub fn path(self) -> String {
        match self {
            Self::Answers(length) => format!("words/answers-{length}.txt"),
            Self::Guesses(length) => format!("words/guesses-{length}.txt"),
            Self::Daily => "words/daily-5.txt".to_owned(),
            Self::Weights => "words/weights-5.txt".to_owned(),
        }
    }
}
