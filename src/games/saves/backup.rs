//! All saved data as one file.

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::formats::{CIRCLE, ItemError, SHELL, kinds, old_formats, place};
use crate::games::{
    PUZZLES,
    common::{
        Date,
        shelf::Shelf,
        storage::{Change, Contents, changes, keys},
        stored::{self, ReadError, Stored},
    },
};

/// Several times what any browser's storage holds.
pub const MAX_BACKUP_BYTES: usize = 32_000_000;
/// As many of the smallest items as would fill it.
const MAX_ITEMS: usize = 25_000;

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

/// A backup in which every item has been checked, and put in today's form.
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
    #[error("It holds more than 25,000 items, which no browser has room for.")]
    TooMany,
    #[error(transparent)]
    File(#[from] ReadError),
    #[error(transparent)]
    Item(#[from] ItemError),
    #[error("It is damaged: it holds the same item twice.")]
    Twice,
}

/// A damaged item goes with the unreadable ones, so that it cannot spoil the backup.
pub fn export(contents: Contents, today: Date) -> String {
    let mut backup = Backup { made: today, items: Vec::new(), unreadable: Vec::new() };
    for (key, text) in on_the_shelf(contents) {
        let is_sound = match place(&text) {
            Ok((own_key, _)) => own_key == key,
            // A later version can import what it saved.
            Err(ItemError::Unknown(_) | ItemError::Unreadable(ReadError::Newer)) => {
                key.starts_with(keys::PREFIX)
            }
            Err(_) => false,
        };
        match serde_json::from_str(&text) {
            Ok(item) if is_sound => backup.items.push(item),
            _ => {
                let name = key.strip_prefix(keys::SET_ASIDE).or(key.strip_prefix(keys::PREFIX));
                backup.unreadable.push((name.unwrap_or_default().to_owned(), text));
            }
        }
    }
    stored::write(&backup)
}

/// A backup of a few items that are known to be sound. It takes none of the puzzles' code.
pub fn export_items(texts: Vec<String>, today: Date) -> String {
    let items = texts.into_iter().filter_map(|text| RawValue::from_string(text).ok()).collect();
    stored::write(&Backup { made: today, items, unreadable: Vec::new() })
}

/// Refuses the whole file if any of it is damaged or too new.
pub fn import(file: &str) -> Result<Restore, BackupError> {
    if file.len() > MAX_BACKUP_BYTES {
        return Err(BackupError::TooLarge);
    }
    let Backup { made, items, unreadable } = stored::read(file)?;
    if items.len() + unreadable.len() > MAX_ITEMS {
        return Err(BackupError::TooMany);
    }
    let (mut contents, mut held) = (Contents::new(), Vec::new());
    for item in &items {
        let (key, title) = place(item.get())?;
        held.extend(title);
        if contents.insert(key, item.get().to_owned()).is_some() {
            return Err(BackupError::Twice);
        }
    }
    for (name, text) in unreadable {
        // A tab that still ran version 1 could not read the shelf, and exported it as unreadable.
        match place(&text).ok().filter(|(key, _)| *key == keys::value(&name) && name.contains('/'))
        {
            Some((key, title)) => {
                held.extend(title);
                contents.insert(key, text);
            }
            None if keys::value(&name).starts_with(&keys::migrated("")) => {
                contents.insert(keys::value(&name), text);
            }
            None => _ = contents.insert(format!("{}{name}", keys::SET_ASIDE), text),
        }
    }
    let titles = PUZZLES.iter().map(|puzzle| puzzle.title).chain([CIRCLE, SHELL]);
    let parts = titles.filter(|title| held.contains(title)).map(str::to_owned).collect();
    Ok(Restore { made, parts, contents: on_the_shelf(contents) })
}

/// What adds a backup to all that is `here`. A setting that was made here stays.
pub fn merge(here: &Contents, backup: Contents) -> Vec<Change> {
    let shelf = migrated(here.clone());
    let is_merged =
        |key: &str| key.starts_with(&keys::shelf()) || key.starts_with(&keys::results(""));
    for (key, text) in backup.iter().filter(|(key, _)| !is_merged(key)) {
        if shelf.storage().get(key).is_none() {
            _ = shelf.storage().set(key, text);
        }
    }
    shelf.merge(&Shelf::in_memory(backup), &Vec::from_iter(kinds()));
    changes(here, &shelf.storage().contents())
}

/// A shelf that holds what version 1 saved too, though its pages may not have been opened since.
pub fn migrated(contents: Contents) -> Shelf {
    let shelf = Shelf::in_memory(contents);
    PUZZLES.iter().filter_map(|puzzle| puzzle.migration).for_each(|it| shelf.migrate(&it));
    shelf
}

/// With the values of version 1 on the shelf, and no longer under their own keys.
fn on_the_shelf(contents: Contents) -> Contents {
    let mut contents = migrated(contents).storage().contents();
    for format in PUZZLES.iter().flat_map(old_formats) {
        contents.remove(&keys::migrated(format.name));
        let key = keys::value(format.name);
        if contents.get(&key).is_some_and(|text| (format.check)(text).is_ok()) {
            contents.remove(&key);
        }
    }
    contents
}
