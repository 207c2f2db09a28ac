//! What a browser keeps, so that a reload returns to its seat.

use std::marker::PhantomData;

use serde::{Deserialize, Serialize};

use super::{Code, Entry, Placing, RoomGame};
use crate::games::common::{Date, Game, Refusal, Stage, Summary, is_default, stored::Stored};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct SavedSeat<G> {
    pub place: Place,
    /// One, or one for each player of one device.
    pub entries: Vec<Entry>,
    /// The room itself, when this browser referees it.
    pub save: Option<String>,
    /// On one device: the number of a game, and the seat whose player has the device in it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub holder: Option<(u32, usize)>,
    /// As in [`super::You`]: it stands in for a result that the room cannot be asked for.
    #[serde(default, skip_serializing_if = "is_default")]
    pub standing: Option<(u32, Placing)>,
    /// Its player has left or was removed. It is kept only until their last result is known.
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_vacated: bool,
    /// The user has agreed, for this room, to ask [`super::PUBLIC_STUN`].
    #[serde(default, skip_serializing_if = "is_default")]
    pub public_stun: bool,
    #[serde(skip)]
    game: PhantomData<G>,
}

/// Where a room is refereed.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Place {
    /// Here, with every player.
    OneDevice,
    /// Here, for friends in other browsers.
    ThisBrowser,
    FriendsBrowser,
    /// On the server whose page has this address.
    Server(String),
}

impl<G> SavedSeat<G> {
    pub fn new(place: Place, entries: Vec<Entry>, save: Option<String>) -> Self {
        let (holder, standing, is_vacated, public_stun, game) = Default::default();
        Self { place, entries, save, holder, standing, is_vacated, public_stun, game }
    }

    pub fn code(&self) -> Option<Code> {
        self.entries.first().map(|entry| entry.code)
    }

    /// A link to a friend's browser cannot be made again without a new invitation.
    pub fn can_resume(&self) -> bool {
        self.save.is_some() || matches!(self.place, Place::Server(_)) && !self.is_vacated
    }
}

impl<G: RoomGame> Stored for SavedSeat<G> {
    const FORMAT: &'static str = G::SEAT_FORMAT;
}

/// A seat as it stands now.
#[derive(Debug, Clone, PartialEq)]
pub struct SeatUpdate<G> {
    pub seat: SavedSeat<G>,
    /// The save of the room that it was played on from.
    pub from: Option<String>,
}

impl<G: RoomGame> Game for SavedSeat<G> {
    type Action = SeatUpdate<G>;

    fn apply(self, SeatUpdate { seat, from }: SeatUpdate<G>) -> Result<Self, Refusal> {
        if self.save != from {
            return Err(Refusal("This match has gone on in another tab.".to_owned()));
        }
        Ok(seat)
    }

    /// Only a room that is refereed here would be lost with its seat.
    fn summary(&self) -> Summary {
        let names: Vec<String> = self.entries.iter().map(|entry| entry.name.to_string()).collect();
        let code = self.code().map(|code| code.for_reading()).unwrap_or_default();
        let detail = match self.place {
            Place::OneDevice => "A match on this device".to_owned(),
            Place::ThisBrowser => "A room in this browser".to_owned(),
            Place::FriendsBrowser => "A seat in a friend's browser".to_owned(),
            Place::Server(_) => format!("A seat in room {code}"),
        };
        Summary { title: names.join(", "), detail, stage: Stage::of(true, self.save.is_none()) }
    }

    fn home_line(&self, _today: Date) -> Option<String> {
        (self.place == Place::OneDevice).then(|| format!("Match: {}", self.summary().title))
    }

    fn duplicate(&self) -> Option<Self> {
        None
    }
}
