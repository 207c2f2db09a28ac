//! The settings and the game of a room, as one member may see them.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::{Mode, Settings};
use crate::games::{
    common::is_default,
    room::{self, MemberId, Placing, Progress},
    wordle::{Alphabet, Language, Marks, Rounds, Row, Word},
};

/// How many play in one game. Further members watch.
pub const PLAYERS: RangeInclusive<usize> = 2..=8;

pub type RoomView = room::RoomView<TableView>;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct TableView {
    /// For the next game.
    pub settings: Settings,
    pub list: ListView,
    /// The game in play, or the last one.
    pub game: Option<GameView>,
}

/// The word list, without its words.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct ListView {
    pub length: u8,
    /// The size of the leader's own list, or 0 for the built-in one.
    pub own_words: usize,
    #[serde(default, skip_serializing_if = "is_default")]
    pub language: Language,
    #[serde(default, skip_serializing_if = "is_default")]
    pub alphabet: Alphabet,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct GameView {
    /// Counts the room's games from 1.
    pub number: u32,
    pub settings: Settings,
    pub length: u8,
    pub players: Vec<PlayerView>,
    /// One for each player, in their order; one for all in Together; none while a duel's words
    /// are being set.
    pub lanes: Vec<LaneView>,
    pub over: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct PlayerView {
    pub id: MemberId,
    pub status: Status,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub seconds_left: Option<u64>,
    /// Once the game is over.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub placing: Option<Placing>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Status {
    /// Has a duel's word to set.
    Choosing,
    Guessing,
    /// For the others' words, or for a turn.
    Waiting,
    Solved,
    OutOfGuesses,
    GaveUp,
    OutOfTime,
    Left,
}

impl Status {
    pub fn has_move(self) -> bool {
        matches!(self, Self::Choosing | Self::Guessing)
    }

    pub fn is_finished(self) -> bool {
        !self.has_move() && self != Self::Waiting
    }
}

/// One board of a game.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct LaneView {
    pub marks: Vec<Marks>,
    /// Empty for another player's board, until the game is over.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub guesses: Vec<Word>,
    /// Once the game is over, and before that for the player who set it. It has its accents.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub answer: Option<Word>,
    /// Whether the host cheated, once a game of Together is over.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub cheated: Option<bool>,
}

impl LaneView {
    /// The rows whose letters are known.
    pub fn rows(&self) -> Vec<Row> {
        self.guesses.iter().zip(&self.marks).map(|(&guess, &marks)| Row { guess, marks }).collect()
    }

    fn is_sound(&self, length: usize) -> bool {
        self.marks.len() <= Rounds::MOST.into()
            && self.marks.iter().all(|marks| marks.as_slice().len() == length)
            && self.guesses.iter().chain(&self.answer).all(|word| word.length() == length)
    }
}

impl room::TableView for TableView {
    fn progress(&self) -> Option<Progress> {
        self.game.as_ref().map(|game| Progress { number: game.number, is_over: game.over })
    }

    fn has_move(&self, player: MemberId) -> bool {
        self.player(player).is_some_and(|player| player.status.has_move())
    }

    fn placing(&self, player: MemberId) -> Option<Placing> {
        self.player(player)?.placing
    }

    fn is_sound(&self) -> bool {
        Word::LENGTHS.contains(&self.list.length.into())
            && self.game.as_ref().is_none_or(GameView::is_sound)
    }
}

impl TableView {
    fn player(&self, id: MemberId) -> Option<&PlayerView> {
        self.game.as_ref()?.player(id)
    }
}

impl RoomView {
    /// Your part in the game on show. `None` when you are watching it.
    pub fn your_part(&self) -> Option<&PlayerView> {
        self.table.player(self.you.id)
    }

    pub fn your_lane(&self) -> Option<&LaneView> {
        self.table.game.as_ref()?.lane(self.you.id)
    }

    /// The clock to show: your own or, on a shared board, that of whoever has the turn.
    pub fn clock(&self) -> Option<u64> {
        let game = self.table.game.as_ref()?;
        match game.settings.mode {
            Mode::Together => game.players.iter().find_map(|player| player.seconds_left),
            Mode::Race | Mode::Duel => self.your_part()?.seconds_left,
        }
    }
}

impl GameView {
    pub fn player(&self, id: MemberId) -> Option<&PlayerView> {
        self.players.iter().find(|player| player.id == id)
    }

    /// The board on which a player guesses.
    pub fn lane(&self, id: MemberId) -> Option<&LaneView> {
        self.lanes.get(self.seat(id)? % self.lanes.len().max(1))
    }

    /// In a duel: the player who gets this one's word.
    pub fn next_after(&self, id: MemberId) -> Option<MemberId> {
        Some(self.players[(self.seat(id)? + 1) % self.players.len()].id)
    }

    fn is_sound(&self) -> bool {
        let length = usize::from(self.length);
        Word::LENGTHS.contains(&length)
            && PLAYERS.contains(&self.players.len())
            && MemberId::are_distinct(self.players.iter().map(|player| player.id))
            && self.lanes.len() <= self.players.len()
            && self.lanes.iter().all(|lane| lane.is_sound(length))
    }

    fn seat(&self, id: MemberId) -> Option<usize> {
        self.players.iter().position(|player| player.id == id)
    }
}
