//! The room layer, with a game of its own. `tests/wordle/rooms` has it with Five Letters.

#[path = "../common/mod.rs"]
mod common;

mod auction;
mod client;
mod direct;
mod links;
mod party;
mod records;
mod seats;
