//! What a player's browser keeps: settings, own lists, games and statistics. None of it holds a
//! secret, and each is a stored format.

mod category;
mod games;
mod lists;
mod settings;
mod share;
mod stats;

pub use category::{Category, Mode};
pub use games::{Games, Played, Slot};
pub use lists::{OwnList, OwnLists};
pub use settings::{RefereeChoice, Settings};
pub use stats::{Best, Day, Stats, Tally};
