//! The messages of a room. They travel in the same envelope as those of a solo game.
//!
//! Every request can be sent any number of times, in any order, and counts at most once.

use serde::{Deserialize, Deserializer, Serialize};

use super::{Code, MemberId, Name, RoomView, Settings, reaction::Reaction};
use crate::games::{
    common::stored,
    wordle::{
        WordChoice,
        protocol::{Fault, Token},
    },
};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Request {
    /// Takes a seat, or returns to it. It also serves to ask how the room stands.
    Enter(Entry),
    Act {
        /// Higher than that of the member's last action, or the action is ignored.
        seq: u32,
        /// The number of the game on the member's screen, so a late move cannot reach the next.
        game: u32,
        action: Action,
    },
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    /// The client picks a new room's code, so a proxy can route by it from the first request.
    pub code: Code,
    /// The client's own secret. Whoever holds it has the seat.
    pub key: Token,
    pub name: Name,
    /// Opens the room if there is none.
    #[serde(default)]
    pub create: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    Configure(Settings),
    UseWords(WordChoice),
    /// Starts the first game, or a rematch.
    Start,
    Remove(MemberId),
    /// In a duel: the word for the next player.
    SetWord(String),
    Guess(String),
    GiveUp,
    React(Reaction),
    Leave,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Reply {
    /// Answers a request, and is also sent unasked when the room changes.
    Room(#[serde(deserialize_with = "sound_view")] Box<RoomView>),
    Error(Fault),
}

fn sound_view<'de, D: Deserializer<'de>>(from: D) -> Result<Box<RoomView>, D::Error> {
    stored::only_if(from, RoomView::is_sound, "no room can be like this").map(Box::new)
}

impl From<Result<RoomView, Fault>> for Reply {
    fn from(answer: Result<RoomView, Fault>) -> Self {
        answer.map_or_else(Self::Error, |view| Self::Room(Box::new(view)))
    }
}
