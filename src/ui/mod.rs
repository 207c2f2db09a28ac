//! The Yew components: a shell, shared hooks and widgets, and one folder per puzzle.
//!
//! They hold no rules, and reach the outside only through [`crate::browser`].

pub mod hooks;
pub mod shell;
pub mod widgets;

pub mod cards;
pub mod coach;
pub mod patio;
pub mod rooms;
pub mod tricks;
pub mod whist;
pub mod wordle;
pub mod words;

pub use shell::start;

/// Every puzzle, in the order of the home page.
const PUZZLES: [&shell::Puzzle; 5] =
    [&wordle::PUZZLE, &words::PUZZLE, &patio::PUZZLE, &tricks::PUZZLE, &whist::PUZZLE];
