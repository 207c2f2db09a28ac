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
}

impl PuzzleInfo {
    /// For a puzzle to add what else it has to.
    pub const fn new(name: &'static str, title: &'static str, games: &'static [Kind]) -> Self {
        Self { name, title, games, settings: &[], migration: None }
    }

    /// What the home page says of it: the line of the latest game that has one.
    pub fn home_line(&self, shelf: &Shelf, today: Date) -> Option<String> {
        shelf.items(self.games).iter().find_map(|item| item.home_line(today))
    }
}
