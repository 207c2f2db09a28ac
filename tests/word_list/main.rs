//! Word lists: users' files, the built-in lists and the daily schedule.

#[path = "../common/mod.rs"]
mod common;

mod built_in;
mod reader;
