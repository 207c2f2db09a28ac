//! The views that the rooms of every game share: the ways to meet, invitations, the list of members
//! and what to do when a line fails. A game's page implements [`RoomPage`] and shows [`Friends`].

mod current;
mod friends;
mod inside;
mod links;
mod network;
mod page;
mod server_form;
mod start;

pub use current::{is_in_a_room, on};
pub use friends::Friends;
pub use inside::{reaction, score, start_button};
pub use page::{RoomPage, Scene, seat_route};
pub use server_form::{RoomServer, ServerForm};
