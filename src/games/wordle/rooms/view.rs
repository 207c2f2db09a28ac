//! A room as one member may see it.

use serde::{Deserialize, Serialize};

use super::{CAPACITY, Code, Name, PLAYERS, Reaction, Settings};
use crate::games::wordle::{Marks, Rounds, Row, Word, protocol::Fault};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct MemberId(pub(super) u32);

impl MemberId {
    pub fn number(self) -> u32 {
        self.0
    }

    /// Whether no two of a few are the same.
    pub(super) fn are_distinct(ids: impl Iterator<Item = Self> + Clone) -> bool {
        ids.clone().enumerate().all(|(at, id)| ids.clone().take(at).all(|other| other != id))
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct RoomView {
    /// Rises with every change, so a view that arrives late is known to be old.
    pub revision: u64,
    pub code: Code,
    pub you: You,
    /// Who chooses the settings and starts games.
    pub leader: Option<MemberId>,
    pub members: Vec<MemberView>,
    /// For the next game.
    pub settings: Settings,
    pub list: ListView,
    /// The game in play, or the last one.
    pub game: Option<GameView>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct You {
    pub id: MemberId,
    /// That of your last action.
    pub seq: u32,
    /// Why that action was refused, if it was.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub refusal: Option<Fault>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct MemberView {
    pub id: MemberId,
    pub name: Name,
    pub presence: Presence,
    /// The running score of the match.
    pub points: u32,
    /// The latest reaction, with a number that tells it from the one before.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub reaction: Option<(u32, Reaction)>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Presence {
    Here,
    /// Not connected. The seat is kept.
    Away,
    Left,
    Removed,
}

impl Presence {
    pub fn is_gone(self) -> bool {
        matches!(self, Self::Left | Self::Removed)
    }
}

/// The word list, without its words.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct ListView {
    pub length: u8,
    /// The size of the leader's own list, or 0 for the built-in one.
    pub own_words: usize,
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

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Placing {
    Won,
    Tied,
    Lost,
}

impl Placing {
    pub fn points(self) -> u32 {
        match self {
            Self::Won => 2,
            Self::Tied => 1,
            Self::Lost => 0,
        }
    }
}

/// One board of a game.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct LaneView {
    pub marks: Vec<Marks>,
    /// Empty for another player's board, until the game is over.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub guesses: Vec<Word>,
    /// Once the game is over, and before that for the player who set it.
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

impl RoomView {
    pub fn member(&self, id: MemberId) -> Option<&MemberView> {
        self.members.iter().find(|member| member.id == id)
    }

    pub fn you_lead(&self) -> bool {
        self.leader == Some(self.you.id)
    }

    /// Your part in the game on show. `None` when you are watching it.
    pub fn your_part(&self) -> Option<&PlayerView> {
        self.game.as_ref()?.player(self.you.id)
    }

    pub fn you_have_move(&self) -> bool {
        self.your_part().is_some_and(|player| player.status.has_move())
    }

    pub fn is_playing(&self) -> bool {
        self.game.as_ref().is_some_and(|game| !game.over)
    }

    /// 0 before the first game.
    pub fn game_number(&self) -> u32 {
        self.game.as_ref().map_or(0, |game| game.number)
    }

    /// Whether it can be drawn. Its sender may be a stranger's browser.
    pub(super) fn is_sound(&self) -> bool {
        self.members.len() <= CAPACITY
            && MemberId::are_distinct(self.members.iter().map(|member| member.id))
            && Word::LENGTHS.contains(&self.list.length.into())
            && self.game.as_ref().is_none_or(GameView::is_sound)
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
