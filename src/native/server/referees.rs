//! Every referee of the server: their limits, their routes, their clocks and their saved form.

use std::sync::Arc;

use axum::Router;
use serde::{Deserialize, Serialize};

use super::{
    environment::{Environment, lock},
    gate::Gate,
    rooms::Rooms,
    solo::Solo,
};
use crate::games::{
    common::stored::Stored,
    room::{RoomLimits, RoomReferee, SavedRooms},
    whist,
    wordle::{
        Library, Limits, Referee, SavedGames,
        rooms::{SavedTable, Table},
    },
};

#[derive(clap::Args)]
#[group(id = "referees")]
pub(super) struct Args {
    /// The most games held at once
    #[arg(long, value_name = "N", default_value_t = Limits::default().total.count)]
    max_games: usize,
    /// How long an untouched game is kept
    #[arg(long, value_name = "N", default_value_t = Limits::default().idle_seconds)]
    #[arg(value_parser = clap::value_parser!(u64).range(1..))]
    idle_seconds: u64,
    /// The most rooms of one game open at once
    #[arg(long, value_name = "N", default_value_t = RoomLimits::SERVER.total.count)]
    max_rooms: usize,
    /// How long a room with nobody in it is kept
    #[arg(long, value_name = "N", default_value_t = RoomLimits::SERVER.empty_seconds)]
    empty_room_seconds: u64,
}

/// What `--state` holds.
#[derive(Default, Serialize, Deserialize)]
pub(super) struct Saved {
    clock: u64,
    wordle_games: SavedGames,
    wordle_rooms: SavedRooms<SavedTable>,
    #[serde(default)]
    whist_rooms: SavedRooms<whist::rooms::Table>,
}

impl Stored for Saved {
    const FORMAT: &'static str = "server.state";
}

pub(super) struct Referees {
    solo: Arc<Solo>,
    rooms: Arc<Rooms<Table>>,
    whist: Arc<Rooms<whist::rooms::Table>>,
    environment: Arc<Environment>,
}

impl Referees {
    /// Also says how many saved games and rooms would not open.
    pub fn open(args: &Args, saved: Saved) -> Result<(Self, usize), String> {
        let (mut limits, mut room_limits) = (Limits::default(), RoomLimits::SERVER);
        (limits.total.count, limits.idle_seconds) = (args.max_games, args.idle_seconds);
        (room_limits.total.count, room_limits.empty_seconds) =
            (args.max_rooms, args.empty_room_seconds);
        let (mut solo, mut rooms) = (Referee::shared(limits), RoomReferee::new(room_limits));
        let mut whist = RoomReferee::new(room_limits);

        let (environment, library) =
            (Arc::new(Environment::new(saved.clock)?), Arc::new(Library::embedded()));
        let unopened = solo.restore_all(saved.wordle_games, &library)
            + rooms.restore_all(saved.wordle_rooms, &*library, saved.clock)
            + whist.restore_all(saved.whist_rooms, &(), saved.clock);
        let room_count = rooms.room_count() + whist.room_count();
        if solo.game_count() + room_count > 0 {
            tracing::info!(games = solo.game_count(), rooms = room_count, "restored");
        }
        let rooms = Rooms::new(rooms, library.clone(), environment.clone()).into();
        let whist = Rooms::new(whist, Arc::new(()), environment.clone()).into();
        let solo = Solo { referee: solo.into(), library, environment: environment.clone() }.into();
        Ok((Self { solo, rooms, whist, environment }, unopened))
    }

    pub fn routes(&self, gate: &Arc<Gate>) -> Router {
        Router::new()
            .merge(self.solo.clone().routes(gate.clone()))
            .merge(self.rooms.clone().routes(gate.clone()))
            .merge(self.whist.clone().routes(gate.clone()))
    }

    /// Call it once a second.
    pub fn tick(&self) {
        self.rooms.tick();
        self.whist.tick();
    }

    /// Frees the games that have been idle for too long.
    pub fn sweep(&self) {
        lock(&self.solo.referee).expire(self.environment.now());
    }

    pub fn save(&self) -> Saved {
        let wordle_games = lock(&self.solo.referee).save_all();
        let (wordle_rooms, whist_rooms) = (self.rooms.save(), self.whist.save());
        Saved { wordle_games, wordle_rooms, whist_rooms, clock: self.environment.now() }
    }
}
