//! Patio planner.

use yew::prelude::*;

use crate::ui::shell::{Page, Puzzle};

pub const PUZZLE: Puzzle = Puzzle {
    route: "patio",
    title: "Patio planner",
    tagline: "Lay every stone, and know what it costs.",
    page: || html! { <Page puzzle={&PUZZLE} /> },
    help: Html::default,
    progress: || None,
};
