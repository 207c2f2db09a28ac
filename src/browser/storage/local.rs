//! Our keys in `localStorage`. Every project of a GitHub Pages account shares one origin, so they
//! all carry a prefix and no other key is touched.

use gloo::utils::window;
use web_sys::Storage;

use super::Problem;
use crate::browser::clock;

const PREFIX: &str = "veranda:";
const SET_ASIDE: &str = "veranda-unreadable:";

pub fn key(format: &str) -> String {
    format!("{PREFIX}{format}")
}

fn storage() -> Result<Storage, Problem> {
    window().local_storage().ok().flatten().ok_or(Problem::Blocked)
}

pub fn get(format: &str) -> Result<Option<String>, Problem> {
    storage()?.get_item(&key(format)).map_err(|_| Problem::Blocked)
}

pub fn set(format: &str, text: &str) -> Result<(), Problem> {
    storage()?.set_item(&key(format), text).map_err(|_| Problem::Full)
}

/// Moves a value to a key of its own. It stays where it is when there is no room for the copy.
pub fn set_aside(format: &str) -> Result<(), Problem> {
    let (storage, text) = (storage()?, get(format)?.unwrap_or_default());
    let new_key = format!("{SET_ASIDE}{format}:{}", clock::unix_ms());
    storage.set_item(&new_key, &text).map_err(|_| Problem::Full)?;
    storage.remove_item(&key(format)).map_err(|_| Problem::Blocked)
}

/// The keys and texts of everything that could not be read.
pub fn set_aside_entries() -> Vec<(String, String)> {
    entries(SET_ASIDE)
}

pub fn discard_set_aside() {
    for (key, _) in set_aside_entries() {
        let _ = storage().map(|storage| storage.remove_item(&key));
    }
}

fn entries(prefix: &str) -> Vec<(String, String)> {
    let Ok(storage) = storage() else { return Vec::new() };
    (0..storage.length().unwrap_or(0))
        .filter_map(|index| storage.key(index).ok()?.filter(|key| key.starts_with(prefix)))
        .filter_map(|key| storage.get_item(&key).ok()?.map(|text| (key, text)))
        .collect()
}
