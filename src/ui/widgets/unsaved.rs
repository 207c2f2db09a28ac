//! Says that something is not saved, and offers it as a file.

use yew::prelude::*;

use super::{Icon, Message, Tone, button, download, notices};
use crate::{
    browser::clock,
    games::{
        common::storage::{Problem, keys},
        saves,
    },
    ui::hooks::{ShelfHandle, use_shelf},
};

/// The end of a sentence that starts with what was not saved.
pub fn why_unsaved(problem: Problem) -> &'static str {
    match problem {
        Problem::Blocked => "this browser lets nothing be stored",
        Problem::TooLarge => "other very large grids or lists take the room for it",
        Problem::Newer => "a newer version of Veranda has its place",
        Problem::Full | Problem::SetAside | Problem::BothKept => "this browser's storage is full",
    }
}

/// Nothing while all that was played in this tab is saved.
#[component]
pub fn Unsaved() -> Html {
    let problem =
        use_shelf((), |shelf| shelf.storage().refused(&keys::shelf()).pop().map(|it| it.1));
    let Some(problem) = problem else { return Html::default() };
    // Blocked storage was announced on arrival, and stays so.
    let can_mend = problem != Problem::Blocked;
    let retry = |()| ShelfHandle::run(|shelf, _| shelf.storage().retry());
    html! {
        <section class={classes!("unsaved", can_mend.then_some("urgent"))} aria-label="Not saved">
            <Message tone={if can_mend { Tone::Error } else { Tone::Warning }}>
                <p>
                    <b>{"Not saved: "}</b>{why_unsaved(problem)}
                    {". Your changes last until this tab is closed or reloaded."}
                </p>
                <div class="cluster">
                    {button("small", Some(Icon::DOWNLOAD), "Download", save_file.into())}
                    if can_mend {
                        {button("small", None, "Save again", retry.into())}
                    }
                </div>
            </Message>
        </section>
    }
}

/// It is a backup, so Settings can import it.
fn save_file((): ()) {
    let texts = ShelfHandle::read(|shelf| {
        let refused = [keys::shelf(), keys::results("")].map(|it| shelf.storage().refused(&it));
        refused.concat().iter().filter_map(|(key, _)| shelf.storage().get(key)).collect()
    });
    let today = clock::today();
    let name = format!("veranda-unsaved-{today}.json");
    download(&name, "application/json", &saves::export_items(texts, today));
    notices::say("It is in your downloads. Import a backup, in Settings, opens it.");
}
