//! Every format that a browser saves.

use super::shell;
use crate::games::{PUZZLES, common::Format};

/// The formats in groups, each with the title that the user knows it by.
pub fn parts() -> impl Iterator<Item = (&'static str, &'static [Format])> {
    let puzzles = PUZZLES.iter().map(|puzzle| (puzzle.title, puzzle.formats));
    puzzles.chain([("Settings", shell::FORMATS)])
}

pub fn formats() -> impl Iterator<Item = &'static Format> {
    parts().flat_map(|(_, formats)| formats)
}
