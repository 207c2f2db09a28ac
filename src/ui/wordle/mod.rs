//! Five Letters.

use yew::prelude::*;

use crate::ui::shell::{Page, Puzzle};

pub const PUZZLE: Puzzle = Puzzle {
    route: "wordle",
    title: "Five Letters",
    tagline: "Guess the word, if the host plays fair.",
    page: || html! { <Page puzzle={&PUZZLE} /> },
    help: Html::default,
    progress: || None,
};
