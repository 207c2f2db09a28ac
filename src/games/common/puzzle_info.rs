//! What the rest of the app knows about a puzzle.

use super::{Contents, Date, Format};

/// Each puzzle has one, as `INFO`, and [`PUZZLES`](crate::games::PUZZLES) lists them.
pub struct PuzzleInfo {
    /// The first part of its routes. Its folders, binaries and picture have this name too.
    pub name: &'static str,
    pub title: &'static str,
    /// Everything that it saves in the browser.
    pub formats: &'static [Format],
    /// The formats of what is in progress, which the user may set aside if the page keeps failing.
    pub under_way: &'static [&'static str],
    /// A few words for the home page, if something is under way today.
    pub progress: fn(&Contents, Date) -> Option<String>,
}
