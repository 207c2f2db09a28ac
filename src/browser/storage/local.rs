//! Our keys in `localStorage`. Every project of a GitHub Pages account shares one origin, so they
//! all carry a prefix and no other key is touched.
//!
//! What storage refuses is held in memory, where every page of this tab and a backup find it.

use gloo::utils::window;
use js_sys::{Array, Map};
use web_sys::Storage;

use super::Problem;
use crate::{
    browser::{bridge::bridge, clock},
    games::common::Contents,
};

/// In a file of its own, which the boot script imports too.
const PREFIX: &str = include_str!("prefix.txt").trim_ascii();
const SET_ASIDE: &str = "veranda-unreadable:";
pub const REPLACED: &str = "veranda-replaced";

/// Texts by their keys.
fn unsaved() -> Map {
    bridge().unsaved()
}

pub fn key(format: &str) -> String {
    format!("{PREFIX}{format}")
}

fn storage() -> Result<Storage, Problem> {
    window().local_storage().ok().flatten().ok_or(Problem::Blocked)
}

pub fn get(format: &str) -> Result<Option<String>, Problem> {
    let key = key(format);
    match unsaved().get(&key.as_str().into()).as_string() {
        Some(text) => Ok(Some(text)),
        None => storage()?.get_item(&key).map_err(|_| Problem::Blocked),
    }
}

/// After a failure, [`get`] still finds the text, and the next success tries to save it too.
pub fn set(format: &str, text: &str) -> Result<(), Problem> {
    let key = key(format);
    forget_unsaved(Some(&key));
    let written = storage().and_then(|storage| {
        storage.set_item(&key, text).or(Err(Problem::Full)).map(|()| save_unsaved(&storage))
    });
    written.inspect_err(|_| drop(unsaved().set(&key.into(), &text.into())))
}

fn save_unsaved(storage: &Storage) {
    for (key, text) in unsaved_entries() {
        if storage.set_item(&key, &text).is_ok() {
            forget_unsaved(Some(&key));
        }
    }
}

fn unsaved_entries() -> Vec<(String, String)> {
    let mut entries = Vec::new();
    unsaved().for_each(&mut |text, key| entries.extend(key.as_string().zip(text.as_string())));
    entries
}

/// Tells other tabs that everything has changed. A storage event reaches them after the changes
/// themselves, which a message might not.
pub fn announce_replacement() {
    let _ =
        storage().map(|storage| (storage.set_item(REPLACED, "1"), storage.remove_item(REPLACED)));
}

/// Lets what storage holds show again, for one key or for all.
pub fn forget_unsaved(key: Option<&str>) {
    match key {
        Some(key) => drop(unsaved().delete(&key.into())),
        None => unsaved().clear(),
    }
}

/// The time completes it as a key.
fn set_aside_prefix(format: &str) -> String {
    format!("{SET_ASIDE}{format}:")
}

/// Each format's key, paired with the start of a key to set it aside under. A binary that has
/// panicked can run no code, so it gives these to the boot script beforehand.
pub fn set_aside_keys(formats: &[&str]) -> Array {
    let pair = |format: &&str| Array::of2(&key(format).into(), &set_aside_prefix(format).into());
    formats.iter().map(pair).collect()
}

/// Moves a value to a key of its own. It stays where it is when there is no room for the copy.
pub fn set_aside(format: &str) -> Result<(), Problem> {
    let (storage, text) = (storage()?, get(format)?.unwrap_or_default());
    let new_key = format!("{}{}", set_aside_prefix(format), clock::unix_ms());
    storage.set_item(&new_key, &text).map_err(|_| Problem::Full)?;
    storage.remove_item(&key(format)).map_err(|_| Problem::Blocked)
}

/// The names and texts of everything that could not be read.
pub fn set_aside_entries() -> Vec<(String, String)> {
    entries(SET_ASIDE)
}

pub fn discard_set_aside() {
    remove_all(SET_ASIDE);
}

pub fn contents() -> Contents {
    Contents { items: entries(PREFIX), unreadable: set_aside_entries() }
}

pub fn clear() {
    forget_unsaved(None);
    remove_all(PREFIX);
    remove_all(SET_ASIDE);
}

pub fn restore(backup: &Contents) -> Result<(), Problem> {
    let Ok(storage) = storage() else {
        backup.items.iter().for_each(|(format, text)| _ = set(format, text));
        return Ok(());
    };
    let items = backup.items.iter().map(|(format, text)| (key(format), text));
    let unreadable =
        backup.unreadable.iter().map(|(name, text)| (SET_ASIDE.to_owned() + name, text));
    let new: Vec<_> = items.chain(unreadable).collect();
    let old: Vec<_> = new
        .iter()
        .filter_map(|(key, _)| Some((key.clone(), storage.get_item(key).ok()??)))
        .collect();
    // The old texts go first, or a backup that fits might find no room halfway through.
    let make_room = || new.iter().for_each(|(key, _)| drop(storage.remove_item(key)));
    make_room();
    if new.iter().any(|(key, text)| storage.set_item(key, text).is_err()) {
        make_room();
        old.iter().for_each(|(key, text)| drop(storage.set_item(key, text)));
        return Err(Problem::Full);
    }
    new.iter().for_each(|(key, _)| forget_unsaved(Some(key)));
    Ok(())
}

fn keys(storage: &Storage, prefix: &str) -> Vec<String> {
    let all = (0..storage.length().unwrap_or(0)).filter_map(|index| storage.key(index).ok()?);
    all.filter(|key| key.starts_with(prefix)).collect()
}

fn remove_all(prefix: &str) {
    if let Ok(storage) = storage() {
        keys(&storage, prefix).iter().for_each(|key| drop(storage.remove_item(key)));
    }
}

/// Texts by what follows `prefix` in their keys.
fn entries(prefix: &str) -> Vec<(String, String)> {
    let mut entries = unsaved_entries();
    if let Ok(storage) = storage() {
        let saved = keys(&storage, prefix).into_iter().filter(|key| !unsaved().has(&key.into()));
        entries.extend(saved.filter_map(|key| Some((key.clone(), storage.get_item(&key).ok()??))));
    }
    let named = |(key, text): (String, _)| Some((key.strip_prefix(prefix)?.to_owned(), text));
    entries.into_iter().filter_map(named).collect()
}
