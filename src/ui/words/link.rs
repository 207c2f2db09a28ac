//! Arriving by a link to a puzzle.

use std::rc::Rc;

use veranda::{
    browser::{clock, location},
    games::{
        common::link,
        words::{HuntGame, ListGame, Origin, Puzzle, Rules},
    },
    ui::{hooks::ShelfHandle, widgets::notices},
};
use yew::prelude::*;

use crate::routes::{CHOSEN_LIST, HUNT, LIST, open_list};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub token: String,
}

/// A puzzle with a list opens in the word-list game, and a bare matrix in the hunt.
#[component]
pub fn OpenLink(Props { token }: &Props) -> Html {
    use_effect_with(token.clone(), |token| match link::unpack::<Puzzle>(token).map(Rc::new) {
        Ok(puzzle) if puzzle.words().is_empty() => hunt(puzzle),
        Ok(puzzle) => list(puzzle),
        Err(error) => {
            notices::warn(error.to_string());
            location::replace(HUNT);
        }
    });
    Html::default()
}

fn hunt(puzzle: Rc<Puzzle>) {
    if !ShelfHandle::resume_latest(|game: &HuntGame| *game.puzzle() == puzzle) {
        let game = HuntGame::new(puzzle, Rules::default());
        ShelfHandle::open(&game.id(), game);
    }
    location::replace(HUNT);
}

fn list(puzzle: Rc<Puzzle>) {
    let today = clock::today();
    if ShelfHandle::resume_latest(|game: &ListGame| *game.puzzle() == puzzle) {
        return location::replace(CHOSEN_LIST);
    }
    let is_daily = Puzzle::daily(today).is_ok_and(|it| it == *puzzle);
    open_list(puzzle, if is_daily { Origin::Daily(today) } else { Origin::Own });
    location::replace(LIST);
}
