//! Exporting and importing all saved data as one file.

use std::rc::Rc;

use yew::prelude::*;

use crate::{
    browser::{
        self, clock,
        files::{self, FileError, LoadedFile},
        job,
        storage::{self, Tabs, persistence},
    },
    games::{
        common::{job::WorkerError, text},
        saves::{BackupReminder, MAX_BACKUP_BYTES, Reply, Request, Restore},
    },
    ui::{
        hooks::use_value,
        widgets::{Dialog, FileLoader, Icon, button, notices},
    },
};

#[component]
pub fn ExportButton() -> Html {
    let onclick = Callback::from(|_| {
        notices::say("Making the backup…");
        job::run_once(Request::Export(storage::contents(), clock::today()), |reply| match reply {
            Ok(Reply::Export(file)) => save(&file),
            _ => notices::warn(format!("No backup was made. {WorkerError}")),
        });
    });
    html! {
        <button type="button" class="button export-button" {onclick}>
            {Icon::DOWNLOAD.view()}{"Export a backup"}
        </button>
    }
}

fn save(file: &str) {
    let today = clock::today();
    let name = format!("veranda-backup-{today}.json");
    match files::download(&name, "application/json", file) {
        Ok(()) => {
            storage::update(Tabs::Shared, |reminder: &mut BackupReminder| {
                reminder.backed_up = Some(today)
            });
            notices::say("The backup is in your downloads.");
        }
        Err(error) => notices::warn(error.to_string()),
    }
}

#[component]
pub fn ImportButton() -> Html {
    let (checked, offer) = use_value(None::<Rc<Restore>>);
    let close = offer.reform(|()| None);
    let onload = move |file: Result<LoadedFile, FileError>| {
        let text = match file.map(|file| text::decode(&file.bytes)) {
            Ok(Ok(text)) => text,
            Ok(Err(_)) => {
                return refuse(&"It is not a backup, which is a text file that ends in .json.");
            }
            Err(error) => return refuse(&error),
        };
        let offer = offer.clone();
        job::run_once(Request::Import(text), move |reply| match reply {
            Ok(Reply::Import(Ok(backup))) => offer.emit(Some(Rc::new(backup))),
            Ok(Reply::Import(Err(why))) => refuse(&why),
            _ => refuse(&WorkerError),
        });
    };
    html! {
        <>
            <FileLoader label="Import a backup" limit={MAX_BACKUP_BYTES} paste=false {onload} />
            if let Some(backup) = checked {
                {confirmation(backup, close)}
            }
        </>
    }
}

fn refuse(why: &dyn std::fmt::Display) {
    notices::warn(format!("That file was not imported, and nothing has changed. {why}"));
}

fn confirmation(backup: Rc<Restore>, onclose: Callback<()>) -> Html {
    let made = backup.made.in_words();
    let parts: Html = backup.parts.iter().map(|part| html! { <li>{part}</li> }).collect();
    let empty = backup.parts.is_empty();
    let import = onclose.reform(move |()| restore(&backup));
    html! {
        <Dialog title="Import this backup?" onclose={&onclose}>
            <div class="prose">
                if empty {
                    <p>{format!("It was made on {made}, and holds no games or settings.")}</p>
                } else {
                    <p>{format!("It was made on {made}, and holds data for:")}</p>
                    <ul>{parts}</ul>
                    <p>{"Its games, scores, lists and plans take the place of those here. To be \
                         able to go back, export a backup first."}</p>
                }
            </div>
            <div class="cluster"><ExportButton /></div>
            <div class="cluster end">
                {button("", None, "Cancel", onclose.clone())}
                {button("primary", None, "Import", import)}
            </div>
        </Dialog>
    }
}

fn restore(backup: &Restore) {
    if storage::restore(&backup.contents).is_err() {
        return refuse(&"This browser's storage has no room for it.");
    }
    storage::update(Tabs::Shared, |reminder: &mut BackupReminder| {
        reminder.backed_up = Some(backup.made)
    });
    notices::say(format!("Imported the backup of {}.", backup.made.in_words()));
    browser::spawn(async { _ = persistence::request().await });
}
