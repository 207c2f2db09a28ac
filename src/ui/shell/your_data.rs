//! The part of the settings that looks after saved data.

use yew::prelude::*;

use super::{
    backup::{ExportButton, ImportButton},
    backup_reminder::Safety,
};
use crate::{
    browser::storage,
    games::common::text,
    ui::widgets::{ConfirmButton, Message, Tone, download, notices},
};

#[component]
pub fn YourData() -> Html {
    let delete = |()| {
        storage::clear();
        notices::say("All saved data is deleted.");
    };
    html! {
        <section class="settings-group">
            <h3>{"Your data"}</h3>
            <Safety />
            <div class="cluster">
                <ExportButton />
                <ImportButton />
                <ConfirmButton
                    label="Delete all data"
                    question="Delete every game, score, list, plan and setting of every puzzle? \
                              Only a backup can bring them back."
                    onconfirm={delete}
                />
            </div>
            <SetAside />
        </section>
    }
}

#[component]
fn SetAside() -> Html {
    let redraw = use_force_update();
    let entries = storage::set_aside_entries();
    if entries.is_empty() {
        return Html::default();
    }
    let count = text::count(entries.len(), "saved item");
    let save = move |_| {
        let all: String = entries.iter().map(|(key, text)| format!("{key}\n{text}\n\n")).collect();
        download("veranda-unreadable.txt", "text/plain", &all);
    };
    let discard = move |()| {
        storage::discard_set_aside();
        redraw.force_update();
    };
    html! {
        <>
            <Message tone={Tone::Warning}>{format!("Kept but unreadable: {count}.")}</Message>
            <div class="cluster">
                <button class="button" onclick={save}>{"Download unreadable data"}</button>
                <ConfirmButton
                    label="Delete it"
                    question="Delete the unreadable data for good?"
                    onconfirm={discard}
                />
            </div>
        </>
    }
}
