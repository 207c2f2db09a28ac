//! A hand in play, alone or in a room: the felt, the player's cards, and what is said of them.

mod flow;
mod last_trick;
mod prompt;
mod sounds;
mod top;
mod view;

pub use flow::{Flow, Stage};
pub use top::{TableTop, both, sorted};
pub use view::CardTable;
