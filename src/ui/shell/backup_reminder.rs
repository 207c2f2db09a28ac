//! Keeping saved data from being evicted: asking the browser, and suggesting a backup.

use std::cell::Cell;

use yew::prelude::*;

use super::backup::{ExportButton, remind};
use crate::{
    browser::{
        self, clock, page,
        storage::{
            self,
            persistence::{self, Durability},
        },
    },
    games::{
        common::{shelf::Shelf, storage::keys},
        saves::BackupReminder,
    },
    ui::{
        hooks::use_stored,
        widgets::{Message, Tone, notices},
    },
};

const EXPIRES: &str = "This browser deletes a site's saved data after a week without a visit.";

thread_local!(static USER_HAS_ACTED: Cell<bool> = const { Cell::new(false) });

pub fn start() {
    page::follow_user(|acted| USER_HAS_ACTED.set(acted));
}

/// Asks for persistent storage once the user has made something that could be lost.
pub fn after_saving() {
    let today = clock::today();
    let is_time = |shelf: &Shelf| {
        shelf.setting::<BackupReminder>().should_ask(today)
            && !shelf.storage().keys(&keys::shelf()).is_empty()
    };
    if USER_HAS_ACTED.get() && storage::read(is_time) {
        remind(|reminder| reminder.asked = Some(today));
        browser::spawn(async { _ = persistence::request().await });
    }
}

/// `None` until the browser has answered.
#[hook]
fn use_durability() -> UseStateHandle<Option<Durability>> {
    let durability = use_state_eq(|| None);
    let known = durability.setter();
    let reminder = use_stored::<BackupReminder>();
    use_effect_with(reminder.asked, |_| {
        browser::spawn(async move { known.set(Some(persistence::durability().await)) });
    });
    durability
}

#[hook]
pub fn use_backup_due() -> bool {
    let (durability, reminder) = (use_durability(), use_stored::<BackupReminder>());
    *durability == Some(Durability::Expiring) && reminder.backup_is_due(clock::today())
}

/// How safe the data is, for the settings.
#[component]
pub fn Safety() -> Html {
    let (durability, reminder) = (use_durability(), use_stored::<BackupReminder>());
    let known = durability.setter();
    let ask = move |_| {
        let known = known.clone();
        browser::spawn(async move {
            if persistence::request().await {
                known.set(Some(Durability::Persistent));
                page::focus("dialog .export-button");
            } else {
                notices::say("The browser said no. It may agree once Veranda is installed.");
            }
        });
    };
    let last = reminder.backed_up.map(|date| format!(" Last backup: {}.", date.in_words()));
    html! {
        <>
            <p class="hint">
                {"Games, scores and plans are saved in this browser only. "}
                if *durability == Some(Durability::Persistent) {
                    {"It has agreed to keep them."}
                } else {
                    {"It may delete them when it needs the space, so keep a backup or "}
                    <button type="button" class="link" onclick={ask}>{"ask it to keep them"}</button>
                    {"."}
                }
                {last}
            </p>
            if *durability == Some(Durability::Expiring) {
                <Message tone={Tone::Warning}>
                    {EXPIRES}
                    {" Export a backup now and then, or add Veranda to your Home Screen or Dock \
                       and import one there."}
                </Message>
            }
        </>
    }
}

/// For the home page.
#[component]
pub fn BackupSuggestion() -> Html {
    let (due, reminder) = (use_backup_due(), use_stored::<BackupReminder>());
    let postpone = reminder.setter(|reminder, _| reminder.postponed = Some(clock::today()));
    html! {
        if due {
            <aside class="suggestion" aria-label="Backup">
                <p>{EXPIRES}{" A backup keeps your games and scores safe."}</p>
                <div class="cluster">
                    <ExportButton />
                    <button type="button" class="button quiet" onclick={postpone}>{"Not now"}</button>
                </div>
            </aside>
        }
    }
}
