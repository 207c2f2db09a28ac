//! Says that something is not saved, and offers it as a file.

use yew::prelude::*;

use super::{Icon, Message, Tone, button, download, notices};
use crate::{
    browser::{clock, page},
    games::{
        common::{
            shelf::Shelf,
            storage::{Problem, keys},
        },
        saves,
    },
    ui::hooks::{ShelfHandle, use_interval, use_shelf},
};

const RETRY_MS: u32 = 2000;

/// The end of a sentence that starts with what was not saved.
pub fn why_unsaved(problem: Problem) -> &'static str {
    match problem {
        Problem::Blocked => "this browser lets nothing be stored",
        Problem::TooLarge => "other very large grids or lists take the room for it",
        Problem::Newer => "a newer version of Veranda has its place",
        _ => "this browser's storage is full",
    }
}

/// Nothing while all that was played in this tab is saved.
#[component]
pub fn Unsaved() -> Html {
    let problem = use_shelf((), |shelf| refused(shelf).pop().map(|it| it.1));
    // Blocked storage was announced on arrival, and stays so.
    let can_mend = problem.is_some_and(|problem| problem != Problem::Blocked);
    let retry = |()| ShelfHandle::run(|shelf, _| shelf.storage().retry());
    use_interval(can_mend.then_some(RETRY_MS), retry.into());
    use_memo(can_mend, |&can_mend| can_mend.then(page::ask_before_leaving));
    let Some(problem) = problem else { return Html::default() };
    html! {
        <section class={classes!("unsaved", can_mend.then_some("urgent"))} aria-label="Not saved">
            <Message tone={if can_mend { Tone::Error } else { Tone::Warning }}>
                <p>
                    <b>{"Not saved: "}</b>{why_unsaved(problem)}
                    {". Your changes last until this tab is closed or reloaded."}
                </p>
                {button("small", Some(Icon::DOWNLOAD), "Download", save_file.into())}
            </Message>
        </section>
    }
}

/// The games and results that storage would not take, by their keys.
fn refused(shelf: &Shelf) -> Vec<(String, Problem)> {
    [keys::shelf(), keys::results("")].map(|it| shelf.storage().refused(&it)).concat()
}

/// It is a backup, so Settings can import it.
fn save_file((): ()) {
    let texts = ShelfHandle::read(|shelf| {
        refused(shelf).iter().filter_map(|(key, _)| shelf.storage().get(key)).collect()
    });
    let today = clock::today();
    let name = format!("veranda-unsaved-{today}.json");
    download(&name, "application/json", saves::export_items(texts, today));
    notices::say("It is in your downloads. Import a backup, in Settings, opens it.");
}
