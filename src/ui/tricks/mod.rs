//! Trick judge.

use yew::prelude::*;

use crate::ui::shell::{Page, Puzzle};

pub const PUZZLE: Puzzle = Puzzle {
    route: "tricks",
    title: "Trick judge",
    tagline: "Four cards on the table: who wins, and why?",
    page: || html! { <Page puzzle={&PUZZLE} /> },
    help: Html::default,
    progress: || None,
};
