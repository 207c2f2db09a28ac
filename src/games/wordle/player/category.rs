//! The kinds of game that a record tells apart.

use serde::{Deserialize, Serialize};

use crate::games::{
    common::is_default,
    wordle::{Host, Language, WordChoice},
};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Mode {
    Daily,
    Unlimited(Host),
    Challenge,
}

/// Games that are alike enough to compare.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Category {
    pub mode: Mode,
    pub length: u8,
    pub own_list: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub language: Language,
}

impl Category {
    pub fn daily(language: Language) -> Self {
        Self { mode: Mode::Daily, length: 5, own_list: false, language }
    }

    pub fn new(mode: Mode, words: &WordChoice) -> Self {
        Self {
            mode,
            length: words.length,
            own_list: words.answers.is_some(),
            language: words.language,
        }
    }

    pub fn name(self) -> String {
        let mut name = match self.mode {
            Mode::Daily => "Daily".to_owned(),
            Mode::Unlimited(host) => format!("{} host", host.name()),
            Mode::Challenge => "Challenges".to_owned(),
        };
        name += &self.language.suffix(", ");
        if self.length != 5 {
            name += &format!(", {} letters", self.length);
        }
        name + if self.own_list { ", own list" } else { "" }
    }
}
