//! What surrounds every puzzle: the page frame, settings, backups and notices.
//!
//! `boot.js` starts a puzzle's binary when its route is first opened. The binary then lives as long
//! as the tab, and draws nothing while another page is on show.

mod backup;
mod home;
mod keeping;
mod page;
mod settings;
mod status;
mod your_data;

use yew::prelude::*;

pub use page::Page;

use super::{hooks::use_route, widgets::notices};
use crate::browser::{boot, storage};

/// All that the shell knows about a puzzle.
pub struct Puzzle {
    /// The first part of its routes. It also names its binary, its picture and its accent colours.
    pub route: &'static str,
    pub title: &'static str,
    /// A component that shows a [`Page`].
    pub page: fn() -> Html,
    pub help: fn() -> Html,
    /// The formats of what is in progress, which the user may set aside if the page keeps failing.
    pub under_way: &'static [&'static str],
}

impl PartialEq for Puzzle {
    fn eq(&self, other: &Self) -> bool {
        self.route == other.route
    }
}

pub fn start_home() {
    start(&home::HOME);
}

pub fn start(puzzle: &'static Puzzle) {
    boot::report_panics();
    keeping::start();
    storage::start(|problem| notices::warn(problem.to_string()), keeping::after_saving);
    if let Some(root) = boot::root_of(puzzle.route, puzzle.under_way) {
        yew::Renderer::<App>::with_root_and_props(root, Props { puzzle }).render();
    }
}

#[derive(PartialEq, Properties)]
struct Props {
    puzzle: &'static Puzzle,
}

#[component]
fn App(&Props { puzzle }: &Props) -> Html {
    use_route();
    settings::use_appearance();
    // Components hold on to what they have read, so an import starts the page again.
    let (edition, redraw) = (storage::edition(), use_force_update());
    use_memo((), |()| storage::on_replace(move || redraw.force_update()));
    let on_show = boot::is_on_show(puzzle.route);
    use_effect_with((on_show, edition), |&(on_show, _)| {
        if on_show {
            boot::shown();
        }
    });
    html! {
        if on_show {
            <><key={edition}>{(puzzle.page)()}</></>
            <notices::Notices />
        }
    }
}
