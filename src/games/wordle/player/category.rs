//! The kinds of game that a record tells apart.

use serde::{Deserialize, Serialize};

use crate::games::wordle::{Host, WordChoice};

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
}

impl Category {
    pub const DAILY: Self = Self { mode: Mode::Daily, length: 5, own_list: false };

    pub fn new(mode: Mode, words: &WordChoice) -> Self {
        Self { mode, length: words.length, own_list: words.answers.is_some() }
    }

    pub fn name(self) -> String {
        let mut name = match self.mode {
            Mode::Daily => "Daily".to_owned(),
            Mode::Unlimited(host) => format!("{} host", host.name()),
            Mode::Challenge => "Challenges".to_owned(),
        };
        if self.length != 5 {
            name += &format!(", {} letters", self.length);
        }
        name + if self.own_list { ", own list" } else { "" }
    }
}
