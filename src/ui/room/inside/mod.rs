//! A room on show.

mod invite;
mod reply;
mod roster;
mod trouble;
mod view;

pub use roster::{reaction, score, start_button};
pub use view::view;
