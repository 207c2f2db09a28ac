//! Everything that a browser keeps, seen as a whole: backups, and what is under way.
//!
//! Reading it all takes the code of every puzzle, so a page leaves that to a worker.

mod backup;
mod formats;
mod shell;
mod today;

use serde::{Deserialize, Serialize};

pub use self::{
    backup::{
        BackupError, MAX_BACKUP_BYTES, Restore, export, export_items, import, merge, migrated,
    },
    formats::{ItemError, kinds, place, values},
    shell::{Appearance, BackupReminder, Theme},
    today::Note,
};
use super::{
    PUZZLES,
    common::{
        Date, PuzzleInfo,
        job::{Job, Step},
        storage::{Change, Contents, keys},
    },
};

/// All that the home page says of what is saved.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
    pub today: Vec<Note>,
    /// A few words about each puzzle that is under way, after that puzzle's name.
    pub under_way: Vec<(String, String)>,
}

pub fn progress(saved: Contents, today: Date) -> Progress {
    let shelf = migrated(saved);
    let line =
        |puzzle: &PuzzleInfo| Some((puzzle.name.to_owned(), puzzle.home_line(&shelf, today)?));
    Progress {
        today: today::notes(&shelf, today),
        under_way: PUZZLES.iter().filter_map(line).collect(),
    }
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
    Progress(Progress),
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
