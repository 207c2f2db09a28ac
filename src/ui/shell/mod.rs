//! What surrounds every puzzle: routing, the home page, the page frame, settings and notices.

mod home;
mod page;
mod settings;
mod status;
mod your_data;

use yew::prelude::*;

pub use page::Page;

use super::{PUZZLES, hooks::use_route, widgets::notices};
use crate::browser::{self, storage};

/// All that the shell knows about a puzzle.
pub struct Puzzle {
    /// The first part of its routes. It also names its picture and its accent colours.
    pub route: &'static str,
    pub title: &'static str,
    pub tagline: &'static str,
    /// A component that shows a [`Page`].
    pub page: fn() -> Html,
    pub help: fn() -> Html,
    /// A few words for the home page while something is under way.
    pub progress: fn() -> Option<String>,
}

impl PartialEq for Puzzle {
    fn eq(&self, other: &Self) -> bool {
        self.route == other.route
    }
}

/// Replaces the static content of `index.html` with the app.
pub fn start() {
    browser::page::report_panics();
    storage::start(|problem| notices::warn(problem.to_string()));
    if let Some(root) = browser::page::find("#app") {
        yew::Renderer::<App>::with_root(root).render();
    }
}

#[component]
fn App() -> Html {
    settings::use_appearance();
    let route = use_route();
    let puzzle = PUZZLES.into_iter().find(|puzzle| puzzle.route == route.puzzle);

    // A new page starts at its top, and a screen reader at its heading.
    let arrived = use_mut_ref(|| false);
    use_effect_with(route.puzzle.clone(), move |_| {
        let title = puzzle.map(|puzzle| format!("{} · Veranda", puzzle.title));
        browser::page::set_title(title.as_deref().unwrap_or("Veranda"));
        browser::page::set_root_attribute("data-puzzle", puzzle.map_or("", |p| p.route));
        if arrived.replace(true) {
            browser::page::scroll_to_top();
            if browser::page::find("main :focus, dialog[open]").is_none() {
                browser::page::focus("h1");
            }
        }
    });

    let page = match puzzle {
        Some(puzzle) => (puzzle.page)(),
        None => html! { <home::Home lost={!route.puzzle.is_empty()} /> },
    };
    html! { <>{page}<notices::Notices /></> }
}
