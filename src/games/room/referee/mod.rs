//! The referee of rooms: a pure state machine that trusts nothing in a request.
//!
//! It knows a connection only as a [`LinkId`], whatever carries it.

mod members;
mod open;
mod relay;
mod room;
mod rooms;
mod saving;
mod shares;
mod table;

pub use open::{LinkId, RoomLimits};
pub use relay::{FromWorker, ToWorker};
pub use rooms::RoomReferee;
pub use saving::SavedRooms;
pub use shares::{Exceeded, Load, Shares};
pub use table::{Context, MoveKind, Table};
