//! What the rest of the app knows about a puzzle.

use super::{
    Date, Format,
    shelf::{Kind, Migration, Shelf},
};

/// Each puzzle has one, as `INFO`, and [`PUZZLES`](crate::games::PUZZLES) lists them.
pub struct PuzzleInfo {
    /// The first part of its routes. Its folders, binaries and picture have this name too.
    pub name: &'static str,
    pub title: &'static str,
    /// The kinds of game that it keeps on the shelf.
    pub games: &'static [Kind],
    pub settings: &'static [Format],
    /// Brings in what it saved before there was a shelf.
    pub migration: Option<Migration>,
    /// A few words for the home page when none of its games has any.
    pub idle_line: fn(&Shelf, Date) -> Option<String>,
}

impl PuzzleInfo {
    /// For a puzzle to add what else it has to.
    pub const fn new(name: &'static str, title: &'static str, games: &'static [Kind]) -> Self {
        Self { name, title, games, settings: &[], migration: None, idle_line: |_, _| None }
    }

    /// What the home page says of it: the line of the latest game that has one.
    pub fn home_line(&self, shelf: &Shelf, today: Date) -> Option<String> {
        let line = shelf.items(self.games).iter().find_map(|item| item.home_line(today));
        line.or_else(|| (self.idle_line)(shelf, today))
    }
}
