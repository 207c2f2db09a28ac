//! Five Letters with friends.

mod formats;
mod membership;
mod modes;
mod simulation;
mod table;
