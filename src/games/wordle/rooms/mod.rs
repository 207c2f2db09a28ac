//! Five Letters with friends.
//!
//! The [`RoomReferee`] holds rooms of the same boards as a solo game, and is the same code in a Web
//! Worker and in the server. Each member's [`Client`] gets a [`RoomView`]: the whole of what that
//! member may see, and nothing else.

mod client;
mod code;
mod link;
mod name;
mod narration;
mod profile;
mod protocol;
mod reaction;
mod record;
mod referee;
mod saved;
mod settings;
mod signal;
mod view;

pub use client::{Client, Heard};
pub use code::{Code, CodeError};
pub use link::{RoomLink, RoomLinkError};
pub use name::{Name, NameError};
pub use profile::{IceServer, Profile};
pub use protocol::{Action, Entry, Reply, Request};
pub use reaction::Reaction;
pub use record::Record;
pub use referee::{FromWorker, LinkId, RoomLimits, RoomReferee, ToWorker};
pub use saved::{Place, SavedSeat, SeatUpdate};
pub use settings::{Clock, Mode, Settings};
pub use signal::{Role, Signal, SignalError, Ticket};
pub use view::{
    GameView, LaneView, ListView, MemberId, MemberView, Placing, PlayerView, Presence, RoomView,
    Status, You,
};

/// How many play in one game. Further members watch.
pub const PLAYERS: std::ops::RangeInclusive<usize> = 2..=8;

/// How many a room holds: players and watchers together.
pub const CAPACITY: usize = 16;

/// How long a game waits for a player whose connection has dropped.
pub const GRACE_SECONDS: u64 = 90;
