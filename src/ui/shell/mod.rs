//! What surrounds every puzzle: the page frame, settings, backups and notices.
//!
//! The boot script starts a puzzle's binary when its route is first opened. The binary then lives as long
//! as the tab, and draws nothing while another page is on show.

mod backup;
mod backup_reminder;
mod page;
mod settings;
mod status;
mod your_data;

pub use backup_reminder::BackupSuggestion;
pub use page::Page;
pub use settings::SettingsButton;
pub use status::OfflineStatus;
use yew::prelude::*;

use super::{
    hooks::{use_bridge, use_route},
    widgets::notices,
};
use crate::{
    browser::{bridge::bridge, storage},
    games::common::{
        PuzzleInfo,
        shelf::Shelf,
        storage::{Problem, keys},
    },
};

/// Runs a puzzle's page.
pub fn start(puzzle: &PuzzleInfo, page: Html) {
    start_as(puzzle.name, puzzle, page);
}

/// Runs a view that has a binary of its own. `name` is that binary's, less its `_page`.
pub fn start_as(name: &'static str, puzzle: &PuzzleInfo, page: Html) {
    prepare(Shelf::follow);
    puzzle.migration.inspect(|migration| storage::read(|shelf| shelf.migrate(migration)));
    render(name, page);
}

/// The home page makes no moves, so it need not carry the code that puts an overwritten one back.
pub fn start_home(page: Html) {
    prepare(|shelf, _| shelf.refresh());
    render("", page);
}

/// A game that found no room has a message of its own, above it.
fn report(problem: Problem) {
    let has_unsaved = || !storage::read(|shelf| shelf.storage().refused(&keys::shelf())).is_empty();
    if !matches!(problem, Problem::Full | Problem::TooLarge) || !has_unsaved() {
        notices::warn(problem.to_string());
    }
}

fn prepare(follow: fn(&Shelf, &str)) {
    // Yew's renderer would replace a hook that was set through `std`.
    yew::set_custom_panic_hook(Box::new(|panic| {
        web_sys::console::error_1(&panic.to_string().into());
        bridge().panicked();
    }));
    backup_reminder::start();
    storage::start(report, backup_reminder::after_saving, follow);
}

/// After a start, it adds a page that `Cargo.toml` lists among this binary's guests.
pub fn render(name: &'static str, page: Html) {
    let root = bridge().mount(name);
    yew::Renderer::<App>::with_root_and_props(root, Props { name, page }).render();
}

#[derive(PartialEq, Properties)]
struct Props {
    name: &'static str,
    page: Html,
}

#[component]
fn App(&Props { name, ref page }: &Props) -> Html {
    use_route();
    settings::use_appearance();
    // Components hold on to what they have read, so an import starts the page again.
    let edition = use_bridge(storage::edition);
    let on_show = bridge().page() == name;
    use_effect_with((on_show, edition), |&(on_show, _)| {
        if on_show {
            bridge().shown();
        }
    });
    html! {
        if on_show {
            <><key={edition}>{page.clone()}</></>
            <notices::Notices />
        }
    }
}
