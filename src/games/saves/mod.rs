//! Everything that a browser keeps, seen as a whole: backups, and what is under way.
//!
//! Reading it all takes the code of every puzzle, so a page leaves that to a worker.

mod backup;
mod formats;
mod shell;

use serde::{Deserialize, Serialize};

pub use self::{
    backup::{BackupError, MAX_BACKUP_BYTES, Restore, export, import},
    formats::formats,
    shell::{Appearance, BackupReminder, Theme},
};
use super::{
    PUZZLES,
    common::{Contents, Date},
};
use crate::games::common::job::{Job, Step};

/// A few words about each puzzle that is under way, after that puzzle's name.
pub fn progress(saved: &Contents, today: Date) -> Vec<(String, String)> {
    let lines = PUZZLES.iter().map(|puzzle| (puzzle.name, (puzzle.progress)(saved, today)));
    lines.filter_map(|(name, line)| Some((name.to_owned(), line?))).collect()
}

/// Whether a format is the shell's own, and no puzzle's.
pub fn is_shell(format: &str) -> bool {
    format.starts_with("shell.")
}

/// What a page asks of the worker.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub enum Request {
    Progress(Contents, Date),
    Export(Contents, Date),
    Import(String),
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub enum Reply {
    Progress(Vec<(String, String)>),
    Export(String),
    Import(Result<Restore, String>),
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
        Request::Progress(contents, today) => Reply::Progress(progress(&contents, today)),
        Request::Export(contents, today) => Reply::Export(export(contents, today)),
        Request::Import(file) => Reply::Import(import(&file).map_err(|error| error.to_string())),
    }
}
