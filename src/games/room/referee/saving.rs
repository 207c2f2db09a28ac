//! Rooms that outlive their referee: a browser's one over a reload, and a server's over a restart.

use serde::{Deserialize, Serialize};

use super::{
    RoomReferee, Table,
    open::Open,
    room::{Room, damaged},
};
use crate::games::{
    common::link,
    room::{Code, Fault},
};

/// Every room of a server. It does not say whose they are, so it holds no network address.
#[derive(Default, Serialize, Deserialize)]
pub struct SavedRooms<S>(Vec<SavedRoom<S>>);

#[derive(Serialize, Deserialize)]
struct SavedRoom<S> {
    code: Code,
    last_connected: u64,
    last_action: u64,
    room: Room<S>,
}

impl<T: Table> RoomReferee<T> {
    /// A room as a token that hides its secrets from a glance.
    pub fn save(&self, code: Code) -> Option<String> {
        self.rooms.get(&code).map(|open| link::pack(&open.room.save()))
    }

    /// Opens what [`Self::save`] gave. Only a referee's own page can ask for this.
    pub fn restore(
        &mut self,
        code: Code,
        save: &str,
        library: &T::Library,
        now: u64,
    ) -> Result<(), Fault> {
        let saved = link::unpack(save).map_err(|_| damaged())?;
        self.add(code, Open::new(Room::restore(saved, library, now)?, None, now))
    }

    pub fn save_all(&self, now: u64) -> SavedRooms<T::Saved> {
        let save = |(&code, open): (&Code, &Open<T>)| SavedRoom {
            code,
            last_connected: if open.links.is_empty() { open.last_connected } else { now },
            last_action: open.last_action,
            room: open.room.save(),
        };
        SavedRooms(self.rooms.iter().map(save).collect())
    }

    /// Opens what [`Self::save_all`] gave, on the same clock. Says how many rooms would not open.
    pub fn restore_all(
        &mut self,
        saved: SavedRooms<T::Saved>,
        library: &T::Library,
        now: u64,
    ) -> usize {
        let restore = |SavedRoom { code, last_connected, last_action, room }| {
            let open = Open::new(Room::restore(room, library, now)?, None, now);
            self.add(code, Open { last_connected, last_action, ..open })
        };
        saved.0.into_iter().map(restore).filter(Result::is_err).count()
    }
}
