//! The part of the settings that looks after saved data.

use yew::prelude::*;

use super::{
    backup::{ExportButton, ImportButton},
    backup_reminder::Safety,
};
use crate::{
    browser::storage,
    games::common::{
        storage::{Contents, keys},
        text,
    },
    ui::{
        hooks::use_shelf,
        widgets::{ConfirmButton, Message, Tone, download, notices},
    },
};

#[component]
pub fn YourData() -> Html {
    let delete = |()| {
        // Removing needs no room, so it cannot fail.
        _ = storage::replace_all(&Contents::new());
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
    let names = use_shelf((), |shelf| shelf.storage().keys(keys::SET_ASIDE));
    if names.is_empty() {
        return Html::default();
    }
    let count = text::count(names.len(), "saved item");
    let discard = {
        let names = names.clone();
        move |()| storage::change(|shelf, _| names.iter().for_each(|it| shelf.storage().remove(it)))
    };
    let save = move |_| {
        let text =
            |key: &String| storage::read(|shelf| shelf.storage().get(key)).unwrap_or_default();
        let all: String = names.iter().map(|key| format!("{key}\n{}\n\n", text(key))).collect();
        download("veranda-unreadable.txt", "text/plain", &all);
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
