//! Whist.

use yew::prelude::*;

use crate::ui::shell::{Page, Puzzle};

pub const PUZZLE: Puzzle = Puzzle {
    route: "whist",
    title: "Whist",
    tagline: "Thirteen tricks with a partner you can trust.",
    page: || html! { <Page puzzle={&PUZZLE} /> },
    help: Html::default,
    progress: || None,
};
