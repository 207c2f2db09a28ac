//! The messages of a room. They travel in the same envelope as those of a solo game.
//!
//! Every request can be sent any number of times, in any order, and counts at most once.

use serde::{
    Deserialize, Deserializer, Serialize,
    de::{DeserializeOwned, Error},
};
use serde_json::value::RawValue;

use super::{Code, Fault, MemberId, Name, Reaction, RoomView, TableView, Token};
use crate::games::common::{from_json, is_default, stored};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", bound(deserialize = "M: DeserializeOwned"))]
pub enum Request<M> {
    /// Takes a seat, or returns to it. It also serves to ask how the room stands.
    Enter(Entry),
    Act {
        /// Higher than that of the member's last action, or the action is ignored.
        seq: u32,
        /// The number of the game on the member's screen, so a late move cannot reach the next.
        game: u32,
        action: Action<M>,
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
    /// Only asks for the view of a seat, without coming back to it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub look: bool,
}

impl Entry {
    pub fn new(code: Code, key: Token, name: Name) -> Self {
        Self { code, key, name, create: false, look: false }
    }
}

#[derive(Debug, Clone, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Action<M> {
    /// Starts the first game, or a rematch.
    Start,
    Remove(MemberId),
    React(Reaction),
    Leave,
    #[serde(untagged)]
    Move(M),
}

/// Serde's own reader of untagged variants would not say what is wrong with a move.
impl<'de, M: DeserializeOwned> Deserialize<'de> for Action<M> {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        #[derive(Deserialize)]
        #[serde(rename_all = "snake_case")]
        enum OfRoom {
            Start,
            Remove(MemberId),
            React(Reaction),
            Leave,
        }

        let json = Box::<RawValue>::deserialize(from)?;
        Ok(match from_json(json.get()) {
            Ok(OfRoom::Start) => Self::Start,
            Ok(OfRoom::Remove(id)) => Self::Remove(id),
            Ok(OfRoom::React(reaction)) => Self::React(reaction),
            Ok(OfRoom::Leave) => Self::Leave,
            Err(_) => Self::Move(from_json(json.get()).map_err(D::Error::custom)?),
        })
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", bound = "V: TableView")]
pub enum Reply<V> {
    /// Answers a request, and is also sent unasked when the room changes.
    Room(#[serde(deserialize_with = "sound_view")] Box<RoomView<V>>),
    Error(Fault),
}

/// The envelope number of an entry. An action's is its `seq`, which starts at 1.
pub(super) const ENTRY_ID: u32 = 0;

fn sound_view<'de, D, V>(from: D) -> Result<Box<RoomView<V>>, D::Error>
where
    D: Deserializer<'de>,
    V: TableView,
{
    stored::only_if(from, RoomView::is_sound, "no room can be like this").map(Box::new)
}

impl<V> From<Result<RoomView<V>, Fault>> for Reply<V> {
    fn from(answer: Result<RoomView<V>, Fault>) -> Self {
        answer.map_or_else(Self::Error, |view| Self::Room(Box::new(view)))
    }
}
