//! The addresses of the views, and links to a puzzle.

use std::rc::Rc;

use veranda::{
    browser::location,
    games::{
        common::link,
        words::{ListGame, Origin, Puzzle},
    },
    ui::hooks::ShelfHandle,
};

pub(super) const HUNT: &str = "#/words";

pub(super) const LIST: &str = "#/words/list";

/// The same, on a puzzle that the player has asked for: a past daily does not give way to today's.
pub(super) const CHOSEN_LIST: &str = "#/words/list?keep=1";

pub(super) const MAKE: &str = "#/words/make";

pub(super) const SOLVE: &str = "#/words/solve";

pub(super) fn share_link(puzzle: &Puzzle) -> String {
    location::link_to(&format!("#/words/open?p={}", link::pack(puzzle)))
}

/// Opens a puzzle in the word-list game, as it was left if it has been played.
pub(super) fn open_list(puzzle: Rc<Puzzle>, origin: Origin) {
    let game = ListGame::new(puzzle, origin);
    ShelfHandle::open(&game.id(), game);
}

pub(super) fn play_list(puzzle: Rc<Puzzle>) {
    open_list(puzzle, Origin::Own);
    location::go(LIST);
}
