//! The few things that a member can say.

use serde::{Deserialize, Serialize};

/// Fixed phrases, so that there is no chat to moderate and no way to spell out the word.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Reaction {
    GoodLuck,
    Nice,
    SoClose,
    GoodGame,
    Again,
}

impl Reaction {
    pub const ALL: [Self; 5] =
        [Self::GoodLuck, Self::Nice, Self::SoClose, Self::GoodGame, Self::Again];

    pub fn phrase(self) -> &'static str {
        match self {
            Self::GoodLuck => "Good luck!",
            Self::Nice => "Nice!",
            Self::SoClose => "So close!",
            Self::GoodGame => "Good game!",
            Self::Again => "Again?",
        }
    }
}
