//! The Yew components: a shell, shared hooks and widgets, and one folder per puzzle.
//!
//! They hold no rules, and reach the outside only through [`crate::browser`].

mod hooks;
mod shell;
mod widgets;

mod cards;
mod coach;
mod patio;
mod rooms;
mod tricks;
mod whist;
mod wordle;
mod words;

pub use shell::start;

/// Every puzzle, in the order of the home page.
const PUZZLES: [&shell::Puzzle; 5] =
    [&wordle::PUZZLE, &words::PUZZLE, &patio::PUZZLE, &tricks::PUZZLE, &whist::PUZZLE];
