//! A room as one member may see it.

use std::fmt::Debug;

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::{Code, Fault, Name, Reaction};

/// How many a room holds: players and watchers together.
pub const CAPACITY: usize = 16;

/// How long a game waits for a player whose connection has dropped.
pub const GRACE_SECONDS: u64 = 90;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct MemberId(pub(super) u32);

impl MemberId {
    pub fn number(self) -> u32 {
        self.0
    }

    /// Whether no two of a few are the same.
    pub fn are_distinct(ids: impl Iterator<Item = Self> + Clone) -> bool {
        ids.clone().enumerate().all(|(at, id)| ids.clone().take(at).all(|other| other != id))
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct RoomView<V> {
    /// Rises with every change, so a view that arrives late is known to be old.
    pub revision: u64,
    pub code: Code,
    pub you: You,
    /// Who chooses the settings and starts games.
    pub leader: Option<MemberId>,
    pub members: Vec<MemberView>,
    #[serde(flatten)]
    pub table: V,
}

/// The settings and the game, as one member may see them. Its fields stand beside those of
/// [`RoomView`] in a message.
pub trait TableView: Debug + Clone + PartialEq + Serialize + DeserializeOwned + Send {
    /// Of the game in play, or the last one.
    fn progress(&self) -> Option<Progress>;

    fn has_move(&self, player: MemberId) -> bool;

    /// Once the game is over.
    fn placing(&self, player: MemberId) -> Option<Placing>;

    /// Whether it can be drawn. Its sender may be a stranger's browser.
    fn is_sound(&self) -> bool;
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Progress {
    /// Counts the room's games from 1.
    pub number: u32,
    pub is_over: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct You {
    pub id: MemberId,
    /// That of your last action.
    pub seq: u32,
    /// Why that action was refused, if it was.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub refusal: Option<Fault>,
    /// Of your latest games, after their numbers: some may have ended while you were away.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub results: Vec<(u32, Placing)>,
    /// While you are in a game: its number, and your result if nobody made another move.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub standing: Option<(u32, Placing)>,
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

/// How many results a room remembers for each member.
pub(super) const RESULTS_KEPT: usize = 8;

impl<V: TableView> RoomView<V> {
    pub fn member(&self, id: MemberId) -> Option<&MemberView> {
        self.members.iter().find(|member| member.id == id)
    }

    pub fn name_of(&self, id: MemberId) -> String {
        self.member(id).map_or_else(|| "Someone".to_owned(), |member| member.name.to_string())
    }

    pub fn you_lead(&self) -> bool {
        self.leader == Some(self.you.id)
    }

    pub fn you_have_move(&self) -> bool {
        self.table.has_move(self.you.id)
    }

    pub fn your_presence(&self) -> Presence {
        self.member(self.you.id).map_or(Presence::Away, |you| you.presence)
    }

    pub fn is_playing(&self) -> bool {
        self.table.progress().is_some_and(|game| !game.is_over)
    }

    /// 0 before the first game.
    pub fn game_number(&self) -> u32 {
        self.table.progress().map_or(0, |game| game.number)
    }

    /// All that it tells of. A referee of the first release names only that of the game on show.
    pub fn your_results(&self) -> impl Iterator<Item = (u32, Placing)> {
        let on_show = self.table.placing(self.you.id).map(|it| (self.game_number(), it));
        self.you.results.iter().copied().chain(on_show)
    }

    pub(super) fn is_sound(&self) -> bool {
        self.members.len() <= CAPACITY
            && MemberId::are_distinct(self.members.iter().map(|member| member.id))
            && self.you.results.len() <= RESULTS_KEPT
            && self.table.is_sound()
    }
}
