//! Whist in a [room](crate::games::room): two to four people, with bots in the other seats.
//!
//! One game of the room is a whole rubber. The referee deals, checks every card and plays the bots.

mod moves;
mod rubber;
mod table;
mod view;

pub use moves::{Move, STAND_IN_SECONDS, Whist};
pub use table::Table;
pub use view::{RoomView, RubberView, Seats, Setup, TableView};
