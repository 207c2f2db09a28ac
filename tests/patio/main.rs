//! The patio planner, from typed text to exported files.

#[path = "../common/mod.rs"]
mod common;

mod calculator;
#[cfg(feature = "native")]
mod console;
mod designs;
mod extremes;
mod files;
mod improve;
mod layout;
mod measures;
mod properties;
mod saving;
mod shopping;
