//! Everything that a browser keeps, seen as a whole: backups, and what is under way.
//!
//! Reading it all takes the code of every puzzle, so a page leaves that to a worker.

mod backup;
mod formats;
mod shell;

use serde::{Deserialize, Serialize};

pub use self::{
    backup::{
        BackupError, MAX_BACKUP_BYTES, Restore, export, export_items, import, merge, migrated,
    },
    formats::{ItemError, kinds, place, values},
    shell::{Appearance, BackupReminder, Theme},
};
use super::{
    PUZZLES,
    common::{
        Date,
        job::{Job, Step},
        storage::{Change, Contents, keys},
    },
};

/// A few words about each puzzle that is under way, after that puzzle's name.
pub fn progress(saved: Contents, today: Date) -> Vec<(String, String)> {
    let shelf = migrated(saved);
    let lines = PUZZLES.iter().map(|puzzle| (puzzle.name, puzzle.home_line(&shelf, today)));
    lines.filter_map(|(name, line)| Some((name.to_owned(), line?))).collect()
}

/// Whether a key is the shell's own, and no puzzle's.
pub fn is_shell(key: &str) -> bool {
    key.starts_with(&keys::value("shell."))
}

/// What a page asks of the worker.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub enum Request {
    Progress(Contents, Date),
    Export(Contents, Date),
    Import(String),
    Merge { here: Contents, backup: Contents },
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub enum Reply {
    Progress(Vec<(String, String)>),
    Export(String),
    Import(Result<Restore, String>),
    Merge(Vec<Change>),
}

impl Job for Request {
    const WORKER: &'static str = "saves";
    type Reply = Reply;

    fn step(_: &Reply) -> Step {
        Step::Done
    }
}

pub fn answer(request: Request) -> Reply {
    match request {
        Request::Progress(contents, today) => Reply::Progress(progress(contents, today)),
        Request::Export(contents, today) => Reply::Export(export(contents, today)),
        Request::Import(file) => Reply::Import(import(&file).map_err(|error| error.to_string())),
        Request::Merge { here, backup } => Reply::Merge(merge(&here, backup)),
    }
}
