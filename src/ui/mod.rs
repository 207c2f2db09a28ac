//! The Yew components: a shell, shared hooks and widgets, and one folder per puzzle.
//!
//! They hold no rules, and reach the outside only through [`crate::browser`]. Each puzzle is linked
//! into a binary of its own, so nothing shared may name a puzzle's module.

mod hooks;
mod shell;
mod widgets;

mod cards;
mod coach;
pub mod patio;
mod rooms;
pub mod tricks;
pub mod whist;
pub mod wordle;
pub mod words;

pub use shell::{start, start_home};
