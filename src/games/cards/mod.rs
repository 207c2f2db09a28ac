//! Cards, tricks, the trick judge and Whist.

mod card;
mod entry;
mod judge;
mod set;
mod trick;
pub mod whist;

pub use card::{Card, Rank, Suit, is_valid_rank, is_valid_suit};
pub use entry::{Entry, EntryError};
pub use judge::Judge;
pub use set::CardSet;
pub use trick::{PLAYERS, Trick};
