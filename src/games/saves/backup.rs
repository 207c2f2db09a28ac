//! All saved data as one file.

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::formats::{formats, parts};
use crate::games::common::{
    Contents, Date, Format,
    stored::{self, ReadError, Stored},
    text,
};

/// Several times what any browser's storage holds.
pub const MAX_BACKUP_BYTES: usize = 32_000_000;

#[derive(Serialize, Deserialize)]
struct Backup {
    made: Date,
    /// Each in its own envelope, exactly as it was stored.
    items: Vec<Box<RawValue>>,
    unreadable: Vec<(String, String)>,
}

impl Stored for Backup {
    const FORMAT: &'static str = "shell.backup";
}

/// A backup in which every item has been checked.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Restore {
    pub made: Date,
    /// The puzzles that it has something of, by their titles.
    pub parts: Vec<String>,
    pub contents: Contents,
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum BackupError {
    #[error("It is larger than {} MB, which no backup is.", MAX_BACKUP_BYTES / 1_000_000)]
    TooLarge,
    #[error(transparent)]
    File(#[from] ReadError),
    #[error("Its item {0} is damaged ({1}).")]
    Item(&'static str, String),
    #[error("It holds {0} twice.")]
    Twice(&'static str),
    #[error(
        "It holds {0}, which this version of Veranda does not know. Update the page to open it."
    )]
    Unknown(String),
}

/// A damaged item goes with the unreadable ones, so that it cannot spoil the backup.
pub fn export(contents: Contents, today: Date) -> String {
    let mut backup = Backup { made: today, items: Vec::new(), unreadable: contents.unreadable };
    for (format, text) in contents.items {
        let sound = stored::format_of(&text).is_ok_and(|named| named == format)
            && !matches!(check(&format, &text), Err(BackupError::Item(..)));
        match serde_json::from_str(&text) {
            Ok(item) if sound => backup.items.push(item),
            _ => backup.unreadable.push((format, text)),
        }
    }
    stored::write(&backup)
}

/// Refuses the whole file if any of it is damaged or too new.
pub fn import(file: &str) -> Result<Restore, BackupError> {
    if file.len() > MAX_BACKUP_BYTES {
        return Err(BackupError::TooLarge);
    }
    let Backup { made, items, unreadable } = stored::read(file)?;
    let mut contents = Contents { items: Vec::new(), unreadable };
    for item in &items {
        let name = check(&stored::format_of(item.get())?, item.get())?;
        if contents.items.iter().any(|(other, _)| other == name) {
            return Err(BackupError::Twice(name));
        }
        contents.items.push((name.to_owned(), item.get().to_owned()));
    }
    let is_held = |format: &Format| contents.items.iter().any(|(name, _)| name == format.name);
    let held = parts().filter(|(_, formats)| formats.iter().any(is_held));
    let parts = held.map(|(title, _)| title.to_owned()).collect();
    Ok(Restore { made, parts, contents })
}

fn check(name: &str, text: &str) -> Result<&'static str, BackupError> {
    let format = formats().find(|format| format.name == name);
    let format = format.ok_or_else(|| BackupError::Unknown(text::excerpt(name)))?;
    match (format.check)(text) {
        Ok(()) => Ok(format.name),
        Err(ReadError::Damaged(cause)) => Err(BackupError::Item(format.name, cause)),
        Err(error) => Err(error.into()),
    }
}
