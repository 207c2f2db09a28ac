//! Lost for Words.

use yew::prelude::*;

use crate::ui::shell::{Page, Puzzle};

pub const PUZZLE: Puzzle = Puzzle {
    route: "words",
    title: "Lost for Words",
    tagline: "Hunt for words in a grid of letters.",
    page: || html! { <Page puzzle={&PUZZLE} /> },
    help: Html::default,
    progress: || None,
};
