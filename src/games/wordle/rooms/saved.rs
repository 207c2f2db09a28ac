//! What a browser keeps, so that a reload returns to its seat.

use serde::{Deserialize, Serialize};

use super::{Code, Entry};
use crate::games::common::stored::Stored;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct SavedSeat {
    /// Tells one tab's seat from another's in the address bar. It is no secret.
    pub id: u32,
    pub place: Place,
    /// One, or one for each player of one device.
    pub entries: Vec<Entry>,
    /// The room itself, when this browser referees it.
    pub save: Option<String>,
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

impl SavedSeat {
    pub fn code(&self) -> Option<Code> {
        self.entries.first().map(|entry| entry.code)
    }

    /// A link to a friend's browser cannot be made again without a new invitation.
    pub fn can_resume(&self) -> bool {
        self.save.is_some() || matches!(self.place, Place::Server(_))
    }
}

/// The latest first.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct SavedSeats(Vec<SavedSeat>);

impl Stored for SavedSeats {
    const FORMAT: &'static str = "rooms.seats";
}

impl SavedSeats {
    const MOST: usize = 8;

    pub fn all(&self) -> &[SavedSeat] {
        &self.0
    }

    pub fn keep(&mut self, seat: SavedSeat) {
        self.forget(seat.id);
        self.0.insert(0, seat);
        if self.0.len() > Self::MOST {
            // The oldest seat that is not on offer goes before any match that can be resumed.
            let hidden = self.0.iter().rposition(|seat| !seat.can_resume()).filter(|&at| at > 0);
            self.0.remove(hidden.unwrap_or(Self::MOST));
        }
    }

    pub fn forget(&mut self, id: u32) {
        self.0.retain(|seat| seat.id != id);
    }
}
