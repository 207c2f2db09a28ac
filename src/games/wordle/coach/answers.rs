//! What the coach takes a game's possible answers to be.

use std::rc::Rc;

use crate::games::wordle::{Alphabet, Language, WordChoice};

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Answers {
    /// Every dictionary word, by its weight. Nothing is proved.
    Any(Language),
    /// Each as likely as the next.
    List(Rc<WordChoice>),
}

impl Answers {
    pub fn language(&self) -> Language {
        match self {
            Self::Any(language) => *language,
            Self::List(words) => words.language,
        }
    }

    pub fn alphabet(&self) -> Alphabet {
        match self {
            Self::Any(language) => language.alphabet(),
            Self::List(words) => words.alphabet(),
        }
    }

    /// What a proof holds for. `beyond_list` says that no listed answer fitted.
    pub fn name(&self, beyond_list: bool) -> &'static str {
        match self {
            Self::List(words) if !beyond_list && words.answers.is_some() => "your list",
            Self::List(_) if !beyond_list => "the built-in list",
            _ => "the whole dictionary",
        }
    }
}
