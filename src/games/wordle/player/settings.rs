//! The player's choices.

use serde::{Deserialize, Serialize};

use super::{OwnList, Slot};
use crate::games::{
    common::stored::Stored,
    room::RefereeChoice,
    wordle::{Daily, Host, Language, Layout, Rules, WordChoice, protocol::Puzzle},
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
    /// `None` until the player has chosen one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub language: Option<Language>,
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
            language: None,
        }
    }
}

impl Settings {
    pub fn language(&self) -> Language {
        self.language.unwrap_or_default()
    }

    /// The language brings its keyboard, unless the player has chosen another.
    pub fn set_language(&mut self, language: Language) {
        if self.layout == self.language().entry().layout {
            self.layout = language.entry().layout;
        }
        self.language = Some(language);
    }

    /// The words of an unlimited game, with this own list or with none.
    pub fn words(&self, own: Option<&OwnList>) -> WordChoice {
        let language = self.language();
        let built_in = || WordChoice::nearest(language, self.length);
        let words = own.map_or_else(built_in, |list| list.choice(language));
        WordChoice { any_letters: self.any_letters, ..words }
    }

    /// The game that these settings start in a slot.
    pub fn puzzle(&self, slot: &Slot, own: Option<&OwnList>) -> Puzzle {
        let (host, rules, strictness) = (self.host, self.rules, self.rules.strictness);
        match slot {
            &Slot::Daily(Daily { date, language }) => Puzzle::Daily { date, language, strictness },
            Slot::Unlimited => Puzzle::Random { host, rules, words: self.words(own) },
            Slot::Challenge(code) => Puzzle::Challenge { code: code.clone(), strictness },
        }
    }
}
