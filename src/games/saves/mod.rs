//! Everything that a browser keeps, seen as a whole: backups, and what is under way.
//!
//! Reading it all takes the code of every puzzle, so a page leaves that to a worker.

mod backup;
mod formats;
mod progress;
mod shell;

use serde::{Deserialize, Serialize};

pub use self::{
    backup::{BackupError, MAX_BACKUP_BYTES, Restore, export, import},
    formats::{Kept, formats},
    progress::progress,
    shell::{Appearance, Keeping, Theme},
};
use super::common::{Date, stored};

/// The texts in a browser's storage.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Contents {
    /// Each under the name of its format.
    pub items: Vec<(String, String)>,
    /// What could not be read and was set aside, each under a name of its own.
    pub unreadable: Vec<(String, String)>,
}

impl Contents {
    /// Whether there is more here than the shell's own settings.
    pub fn has_puzzles(&self) -> bool {
        self.items.iter().any(|(format, _)| !is_shell(format))
    }

    fn get<T: Kept>(&self) -> T {
        let text = self.items.iter().find(|(format, _)| format == T::FORMAT);
        text.and_then(|(_, text)| stored::read(text).ok()).unwrap_or_default()
    }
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

pub fn answer(request: Request) -> Reply {
    match request {
        Request::Progress(contents, today) => Reply::Progress(progress(&contents, today)),
        Request::Export(contents, today) => Reply::Export(export(contents, today)),
        Request::Import(file) => Reply::Import(import(&file).map_err(|error| error.to_string())),
    }
}
