//! What is kept of a finished game for the statistics.

use serde::{Deserialize, Serialize};

use super::{Category, Mode};
use crate::games::{
    common::{Date, is_default},
    wordle::{Daily, Language, Strictness},
};

/// There may be thousands, so what is usual is left out of the JSON.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Score {
    /// The parts of its category.
    pub kind: (Mode, u8, bool),
    #[serde(default, skip_serializing_if = "is_default")]
    pub language: Language,
    pub began: Date,
    /// `None` for a loss.
    pub guesses: Option<u32>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub daily: Option<Daily>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub strictness: Strictness,
    #[serde(default, skip_serializing_if = "is_default")]
    pub hinted: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub undone: bool,
    /// When this is no game, but the call on Mystery after one.
    #[serde(default, skip_serializing_if = "is_default")]
    pub right_call: Option<bool>,
}

impl Score {
    /// A plain loss.
    pub fn new(Category { mode, length, own_list, language }: Category, began: Date) -> Self {
        let (guesses, daily, strictness, hinted, undone, right_call) = Default::default();
        Self {
            kind: (mode, length, own_list),
            language,
            began,
            guesses,
            daily,
            strictness,
            hinted,
            undone,
            right_call,
        }
    }

    pub fn category(&self) -> Category {
        let (mode, length, own_list) = self.kind;
        Category { mode, length, own_list, language: self.language }
    }
}
