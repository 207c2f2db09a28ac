//! What a game tells the pages of its rooms. Its referee's half is [`super::Table`].

use std::{fmt::Debug, ops::RangeInclusive};

use serde::{Serialize, de::DeserializeOwned};

use super::{RoomView, TableView};

/// A game that can be played in a room. It is implemented by a type that holds nothing.
pub trait RoomGame: Debug + Clone + Default + PartialEq + 'static {
    const TITLE: &'static str;
    /// Of the page with its rooms, such as `#/wordle/friends`.
    const ROUTE: &'static str;
    /// The name of the worker that referees in a browser.
    const WORKER: &'static str;
    /// The path of the WebSocket that referees on a server.
    const ENDPOINT: &'static str;
    /// The formats under which a browser keeps its seats, and its record.
    const SEAT_FORMAT: &'static str;
    const RECORD_FORMAT: &'static str;
    /// How many play in one game. Further members watch.
    const PLAYERS: RangeInclusive<usize>;
    /// Whether a game counts as it stood for a player who goes before its end, until they learn better.
    const COUNTS_UNFINISHED: bool = true;

    /// A player's move, or the leader's choice of settings. Its JSON shares no name with that of
    /// the room's own [`super::Action`]s.
    type Move: Debug + Clone + PartialEq + Serialize + DeserializeOwned + Send;
    type View: TableView;
    /// What a player is in the middle of, such as the letters typed so far.
    type Input: Default;

    /// A new view has come. Gives any news for a screen reader.
    fn seen(
        _input: &mut Self::Input,
        _before: Option<&RoomView<Self::View>>,
        _now: &RoomView<Self::View>,
    ) -> Option<String> {
        None
    }

    /// The referee has refused a move.
    fn refused(_input: &mut Self::Input, _refused: &Self::Move) {}
}
