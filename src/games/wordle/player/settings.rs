//! The player's choices.

use serde::{Deserialize, Serialize};

use super::{OwnList, Slot};
use crate::games::{
    common::stored::Stored,
    room::RefereeChoice,
    wordle::{Host, Layout, Rules, WordChoice, protocol::Puzzle},
};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// The strictness holds for every game, and the rounds for unlimited games.
    pub rules: Rules,
    pub host: Host,
    /// Of the built-in words. An own list has its own.
    pub length: u8,
    pub any_letters: bool,
    pub layout: Layout,
    pub referee: RefereeChoice,
}

impl Stored for Settings {
    const FORMAT: &'static str = "wordle.settings";
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            rules: Rules::default(),
            host: Host::Honest,
            length: 5,
            any_letters: false,
            layout: Layout::Qwerty,
            referee: RefereeChoice::Automatic,
        }
    }
}

impl Settings {
    /// The words of an unlimited game, with this own list or with none.
    pub fn words(&self, own: Option<&OwnList>) -> WordChoice {
        WordChoice {
            length: own.map_or(self.length, |list| list.length()),
            answers: own.map(|list| list.words().to_vec()),
            any_letters: self.any_letters,
        }
    }

    /// The game that these settings start in a slot.
    pub fn puzzle(&self, slot: &Slot, own: Option<&OwnList>) -> Puzzle {
        let (host, rules, strictness) = (self.host, self.rules, self.rules.strictness);
        match slot {
            Slot::Daily(date) => Puzzle::Daily { date: *date, strictness },
            Slot::Unlimited => Puzzle::Random { host, rules, words: self.words(own) },
            Slot::Challenge(code) => Puzzle::Challenge { code: code.clone(), strictness },
        }
    }
}
