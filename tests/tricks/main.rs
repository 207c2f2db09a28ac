//! The trick judge.

#[path = "../common/mod.rs"]
mod common;

#[cfg(feature = "native")]
mod console;
mod formats;
mod judge;
