//! Five Letters with friends.

#[path = "../common/mod.rs"]
mod common;

mod formats;
mod membership;
mod modes;
#[cfg(feature = "native")]
mod server;
mod simulation;
mod table;
