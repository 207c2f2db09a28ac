//! Our keys. Every project of a GitHub Pages account shares one origin, so they all carry a prefix
//! and no other key is touched.

use crate::games::common::Id;

/// In a file of its own, which the boot script imports too.
pub const PREFIX: &str = include_str!("prefix.txt").trim_ascii();
/// For what could not be read.
pub const SET_ASIDE: &str = "veranda-unreadable:";

/// A setting, or anything that version 1 saved.
pub fn value(format: &str) -> String {
    format!("{PREFIX}{format}")
}

/// The start of the keys of all items.
pub fn shelf() -> String {
    value("shelf/")
}

pub fn kind(format: &str) -> String {
    format!("{}{format}/", shelf())
}

pub fn item(format: &str, id: &Id) -> String {
    format!("{}{id}", kind(format))
}

pub fn results(record: &str) -> String {
    value(&format!("results/{record}"))
}

/// Says which data of version 1 has been put on the shelf.
pub fn migrated(format: &str) -> String {
    value(&format!("migrated/{format}"))
}

/// Says which item a tab has open.
pub fn open(format: &str) -> String {
    value(&format!("open/{format}"))
}

/// The start of the key that `key` is set aside under. Anything unique completes it.
pub fn set_aside(key: &str) -> String {
    format!("{SET_ASIDE}{}:", key.strip_prefix(PREFIX).unwrap_or(key))
}
