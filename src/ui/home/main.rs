//! What the home page of `index.html` cannot do by itself. Its links work before this has loaded.

use veranda::{
    browser::{job, page},
    games::{
        common::storage::keys,
        saves::{self, Note, Progress, Reply, Request},
    },
    ui::{
        hooks::{ShelfHandle, use_pause, use_shelf, use_today},
        shell::{self, BackupSuggestion, OfflineStatus, SettingsButton},
        widgets::Unsaved,
    },
};
use yew::prelude::*;

fn main() {
    shell::start_home(html! { <Home /> });
}

#[component]
fn Home() -> Html {
    let progress = use_progress();
    let badge = |(route, line): &(String, String)| {
        let card = format!(".shelf [data-puzzle={route}] a");
        inside(&card, html! { <p class="shelf-progress">{line}</p> })
    };
    let note = |Note { place, text, is_done }: &Note| {
        inside(
            &format!("[data-note={place}]"),
            html! { <span class={is_done.then_some("done")}>{text}</span> },
        )
    };
    html! {
        <>
            {inside(".masthead-tools", html! { <SettingsButton /> })}
            {inside(".colophon-status", html! { <OfflineStatus /> })}
            <>{for progress.under_way.iter().map(badge)}</>
            <>{for progress.today.iter().map(note)}</>
            <Unsaved />
            <BackupSuggestion />
        </>
    }
}

fn inside(selector: &str, content: Html) -> Html {
    page::find(selector).map(|host| create_portal(content, host)).unwrap_or_default()
}

/// How the dailies stand, and what is under way. The page does without it if the worker fails.
#[hook]
fn use_progress() -> UseStateHandle<Progress> {
    let lines = use_state(Progress::default);
    let show = lines.setter();
    let on_reply = move |reply| {
        if let Ok(Reply::Progress(lines)) = reply {
            show.set(lines);
        }
    };
    // A move in another tab all but always changes the length of its game.
    let saved = use_shelf((), |shelf| {
        let of_puzzles =
            shelf.storage().keys(keys::PREFIX).into_iter().filter(|it| !saves::is_shell(it));
        Vec::from_iter(of_puzzles.map(|key| (shelf.storage().size(&key), key)))
    });
    let (today, is_empty) = (use_today(), saved.is_empty());
    let ask = move |()| match is_empty {
        true => on_reply(Ok(Reply::Progress(Progress::default()))),
        false => {
            let contents = ShelfHandle::read(|shelf| shelf.storage().contents());
            job::run_once(Request::Progress(contents, today), on_reply.clone());
        }
    };
    use_pause((today, saved), ask.into());
    lines
}
