//! The addresses of the views, and links to a puzzle.

use std::rc::Rc;

use veranda::{
    browser::location,
    games::{
        common::link,
        words::{self, Checklist, Hunt, Origin, Rules},
    },
    ui::widgets::notices,
};

use super::slot;

pub(super) const HUNT: &str = "#/words";

pub(super) const LIST: &str = "#/words/list";

pub(super) const MAKE: &str = "#/words/make";

pub(super) const SOLVE: &str = "#/words/solve";

pub(super) fn share_link(puzzle: &words::Puzzle) -> String {
    location::link_to(&format!("#/words/open?p={}", link::pack(puzzle)))
}

/// A puzzle with a list opens in the word-list game, and a bare matrix in the hunt.
pub(super) fn open_link(token: &str) {
    match link::unpack::<words::Puzzle>(token).map(Rc::new) {
        Ok(puzzle) if puzzle.words().is_empty() => {
            slot::open(Hunt::new(puzzle.grid(), Rules::default()), puzzle);
            location::replace(HUNT);
        }
        Ok(puzzle) => {
            slot::open(Checklist::new(&puzzle, Origin::Own), puzzle);
            location::replace(LIST);
        }
        Err(error) => {
            notices::warn(error.to_string());
            location::replace(HUNT);
        }
    }
}

pub(super) fn play_list(puzzle: Rc<words::Puzzle>) {
    slot::open(Checklist::new(&puzzle, Origin::Own), puzzle);
    location::go(LIST);
}
