//! Word lists: users' files, the built-in lists and the daily schedule.

mod built_in;
mod reader;
