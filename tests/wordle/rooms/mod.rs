//! Five Letters with friends.

mod formats;
mod membership;
mod modes;
#[cfg(feature = "native")]
mod server;
mod simulation;
mod table;
