//! Playing cards and tricks, which the trick judge and Whist share.

mod card;
mod set;
mod trick;

pub use card::{Card, Rank, Suit, is_valid_rank, is_valid_suit};
pub use set::CardSet;
pub use trick::{PLAYERS, Trick};
