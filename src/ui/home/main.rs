//! What the home page of `index.html` cannot do by itself. Its links work before this has loaded.

use veranda::{
    browser::{job, page, storage},
    games::saves::{self, Reply, Request},
    ui::{
        hooks::use_today,
        shell::{self, BackupSuggestion, OfflineStatus, SettingsButton},
    },
};
use yew::prelude::*;

fn main() {
    shell::start("", &[], html! { <Home /> });
}

#[component]
fn Home() -> Html {
    let progress = use_progress();
    let badge = |(route, line): &(String, String)| {
        let card = format!(".shelf [data-puzzle={route}] a");
        inside(&card, html! { <p class="shelf-progress">{line}</p> })
    };
    html! {
        <>
            {inside(".masthead-tools", html! { <SettingsButton /> })}
            {inside(".colophon-status", html! { <OfflineStatus /> })}
            <>{for progress.iter().map(badge)}</>
            <BackupSuggestion />
        </>
    }
}

fn inside(selector: &str, content: Html) -> Html {
    page::find(selector).map(|host| create_portal(content, host)).unwrap_or_default()
}

/// What is under way in each puzzle. The page does without it if the worker fails.
#[hook]
fn use_progress() -> UseStateHandle<Vec<(String, String)>> {
    let lines = use_state(Vec::new);
    let show = lines.setter();
    let on_reply = move |reply| {
        if let Ok(Reply::Progress(lines)) = reply {
            show.set(lines);
        }
    };
    let today = use_today();
    use_effect_with(today, move |&today| {
        let saved = storage::contents();
        if saved.items.iter().any(|(format, _)| !saves::is_shell(format)) {
            job::run_once(Request::Progress(saved, today), on_reply);
        }
    });
    lines
}
