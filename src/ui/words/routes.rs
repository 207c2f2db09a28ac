//! The addresses of the views, and links to a puzzle.

use std::rc::Rc;

use veranda::{
    browser::{entropy, location, page},
    games::{
        common::{ListLink, link},
        words::{ClassGame, ListGame, Origin, Puzzle},
    },
    ui::hooks::ShelfHandle,
};

pub(super) const HUNT: &str = "#/words";

pub(super) const LIST: &str = "#/words/list";

/// The same, on a puzzle that the player has asked for: a past daily does not give way to today's.
pub(super) const CHOSEN_LIST: &str = "#/words/list?keep=1";

/// Opens the day's puzzle, whatever else is under way.
pub(super) const TODAY: &str = "#/words/today";
pub(super) const MAKE: &str = "#/words/make";

pub(super) const BOOKLET: &str = "#/words/booklet";

pub(super) const PROJECTOR: &str = "#/words/projector";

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

/// `puzzle` is the pupils' copy. A browser gives the whole screen only in answer to a press.
pub(super) fn project(puzzle: Rc<Puzzle>) {
    ShelfHandle::open(&puzzle.id(), ClassGame::new(puzzle));
    page::set_full_screen(true);
    location::go(PROJECTOR);
}

/// A fresh round of its words in Five Letters.
pub(super) fn five_letters_route(puzzle: &Puzzle) -> String {
    let words = puzzle.words().iter().map(|word| word.text.clone()).collect();
    let list = ListLink { title: puzzle.title().to_owned(), words }.token();
    format!("#/wordle/list?round={}&list={list}", entropy::seed())
}
