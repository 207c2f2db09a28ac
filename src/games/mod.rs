//! Rules and engines.
//!
//! Nothing here touches the browser, I/O, a clock or entropy: dates and seeds are arguments.

pub mod cards;
pub mod circle;
pub mod common;
pub mod paper;
pub mod read;
pub mod room;
pub mod saves;

pub mod patio;
pub mod tricks;
pub mod whist;
pub mod wordle;
pub mod words;

/// Every puzzle. Backups and the home page's notes know no others.
pub const PUZZLES: &[common::PuzzleInfo] =
    &[wordle::INFO, words::INFO, patio::INFO, tricks::INFO, whist::INFO];
