//! Exporting and importing all saved data as one file.

use std::rc::Rc;

use yew::prelude::*;

use crate::{
    browser::{
        self, clock,
        files::{self, FileError},
        job,
        storage::{self, MergeError, persistence},
    },
    games::{
        common::{
            Id,
            job::WorkerError,
            storage::{Change, Contents, keys},
            text,
        },
        read::Source,
        saves::{BackupReminder, MAX_BACKUP_BYTES, Reply, Request, Restore},
    },
    ui::{
        hooks::use_value,
        widgets::{ConfirmButton, Dialog, FileLoader, Icon, button, notices},
    },
};

const NOT_EXPORTED: &str = "No backup was made.";
const NOT_IMPORTED: &str = "That file was not imported, and nothing has changed.";
const NO_ROOM: &str = "This browser's storage has no room for it.";

pub fn remind(change: impl FnOnce(&mut BackupReminder)) {
    storage::change(|shelf, _| shelf.change_setting(change));
}

fn contents() -> Contents {
    storage::read(|shelf| shelf.storage().contents())
}

#[component]
pub fn ExportButton() -> Html {
    let onclick = Callback::from(|_| {
        notices::withdraw(NOT_EXPORTED);
        notices::say("Making the backup…");
        job::run_once(Request::Export(contents(), clock::today()), |reply| match reply {
            Ok(Reply::Export(file)) => save(&file),
            _ => notices::warn(format!("{NOT_EXPORTED} {WorkerError}")),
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
    match files::download(&name, "application/json", file.as_bytes()) {
        Ok(()) => {
            remind(|reminder| reminder.backed_up = Some(today));
            notices::say("The backup is in your downloads.");
        }
        Err(error) => notices::warn(error.to_string()),
    }
}

#[component]
pub fn ImportButton() -> Html {
    let (checked, offer) = use_value(None::<Rc<Restore>>);
    let close = offer.reform(|()| None);
    let onload = move |file: Result<Source, FileError>| {
        notices::withdraw(NOT_IMPORTED);
        let text = match file.map(|file| file.content.as_utf8().map(str::to_owned)) {
            Ok(Some(text)) => text,
            Ok(None) => {
                return refuse(
                    &"It is not a backup, which is a text file whose name ends in .json.",
                );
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
    notices::withdraw(NOT_IMPORTED);
    notices::warn(format!("{NOT_IMPORTED} {why}"));
}

fn confirmation(backup: Rc<Restore>, onclose: Callback<()>) -> Html {
    let made = backup.made.in_words();
    let parts: Html = backup.parts.iter().map(|part| html! { <li>{part}</li> }).collect();
    let [merge, replace] = [merge, replace].map(|import| {
        let backup = backup.clone();
        onclose.reform(move |()| import(backup.clone()))
    });
    html! {
        <Dialog title="Import this backup?" onclose={&onclose}>
            <div class="prose">
                if backup.parts.is_empty() {
                    <p>{format!("It was made on {made}, and holds no games or settings.")}</p>
                } else {
                    <p>{format!("It was made on {made}, and holds data for:")}</p>
                    <ul>{parts}</ul>
                    <p>{"Import adds its games, results, lists and plans to those here, and removes \
                         nothing. Where both have the same one, the further is kept, or else both."}</p>
                }
            </div>
            <div class="cluster end">
                {button("", None, "Cancel", onclose.clone())}
                {button("primary", None, "Import", merge)}
            </div>
            <section class="settings-group backup-replace">
                <p class="hint">
                    {"Or make this browser just as the backup is. To be able to go back, export \
                      a backup first."}
                </p>
                <div class="cluster">
                    <ExportButton />
                    <ConfirmButton
                        label="Replace everything"
                        question="Delete every game, result, list, plan and setting here, and put \
                                  the backup's in their place?"
                        onconfirm={replace}
                    />
                </div>
            </section>
        </Dialog>
    }
}

fn merge(backup: Rc<Restore>) {
    notices::say("Importing the backup…");
    job::run_once(Request::Merge { here: contents(), backup: backup.contents.clone() }, |reply| {
        let Ok(Reply::Merge(changes)) = reply else { return refuse(&WorkerError) };
        match storage::merge(&changes) {
            Ok(()) => imported(&backup, changes.iter().filter(|it| adds_a_version(it)).count()),
            Err(MergeError::Outdated) => merge(backup),
            Err(MergeError::NoRoom) => refuse(&NO_ROOM),
        }
    });
}

fn replace(backup: Rc<Restore>) {
    if storage::replace_all(&backup.contents).is_err() {
        return refuse(&NO_ROOM);
    }
    remind(|reminder| reminder.backed_up = Some(backup.made));
    imported(&backup, 0);
}

fn adds_a_version(change: &Change) -> bool {
    let id =
        change.key.strip_prefix(&keys::shelf()).and_then(|it| it.rsplit('/').next()?.parse().ok());
    change.before.is_none() && id.as_ref().is_some_and(Id::is_second_version)
}

fn imported(backup: &Restore, conflicts: usize) {
    let news = format!("Imported the backup of {}.", backup.made.in_words());
    match conflicts {
        0 => notices::say(news),
        _ => notices::warn(format!(
            "{news} Both versions are kept of {} that had gone different ways.",
            text::count(conflicts, "item")
        )),
    }
    browser::spawn(async { _ = persistence::request().await });
}
