//! Typed, versioned values in `localStorage`.
//!
//! Every value also lives in memory, so the app works on when storage is full or blocked. What
//! cannot be read is never overwritten.

mod local;
pub mod persistence;
mod problem;

use std::{
    any::Any,
    cell::{Cell, RefCell},
    rc::Rc,
};

use gloo::{events::EventListener, utils::window};
pub use local::{contents, discard_set_aside, set_aside_entries, set_aside_keys};
pub use problem::Problem;
use wasm_bindgen::JsCast;
use web_sys::StorageEvent;

use super::bridge::{self, bridge};
use crate::games::common::{
    Contents, SavedInBrowser,
    stored::{self, ReadError},
};

/// How a value behaves when Veranda is open more than once.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Tabs {
    /// All tabs see one value, and each change builds on the latest: statistics, settings.
    Shared,
    /// Each tab keeps its own, and the last one changed is what a reload finds: a game.
    Separate,
}

#[derive(Clone)]
struct Entry {
    value: Rc<dyn Any>,
    /// What storage held when this tab last read or wrote it.
    seen: Option<Rc<str>>,
    /// Storage holds data that we cannot read and must not replace.
    protected: bool,
    /// Another tab or page may have written since.
    stale: bool,
}

type Watcher = (&'static str, std::rc::Weak<dyn Fn()>);
type Decode = fn(Option<&str>) -> Result<Rc<dyn Any>, ReadError>;

thread_local! {
    static ENTRIES: RefCell<Vec<(&'static str, Entry)>> = RefCell::default();
    static WATCHERS: RefCell<Vec<Watcher>> = RefCell::default();
    static REPORTED: RefCell<Vec<Problem>> = RefCell::default();
    static ON_PROBLEM: Cell<fn(Problem)> = const { Cell::new(|_| ()) };
    static ON_SAVE: Cell<fn(&str)> = const { Cell::new(|_| ()) };
}

/// Starts following other tabs, and the other pages of this one. `on_problem` hears of each kind
/// of problem once, and `on_save` of each format that reaches storage.
pub fn start(on_problem: fn(Problem), on_save: fn(&str)) {
    ON_PROBLEM.set(on_problem);
    ON_SAVE.set(on_save);
    EventListener::new(&window(), "storage", |event| {
        let event = event.unchecked_ref::<StorageEvent>();
        // No key means that another tab cleared everything.
        let key = event.key();
        // Another tab has imported a backup, or deleted everything. This one must not write its
        // games back.
        if key.as_deref() == Some(local::REPLACED) && event.new_value().is_some() {
            return bridge().replaced();
        }
        let changed = |format: &str| key.as_ref().is_none_or(|key| *key == local::key(format));
        local::forget_unsaved(key.as_deref());
        mark_stale(&changed);
        notify(&changed);
    })
    .forget();
    // A tab's own writes raise no event, and the page that was on show may have made some.
    EventListener::new(&window(), "hashchange", |_| mark_stale(&|_| true)).forget();
    let known = Cell::new(edition());
    bridge::on_change(move || {
        if known.replace(edition()) != edition() {
            ENTRIES.take();
            REPORTED.take();
        }
    })
    .forget();
}

/// Puts a backup's items in the place of the same ones here: all of them or, without room, none.
pub fn restore(backup: &Contents) -> Result<(), Problem> {
    local::restore(backup).map(|()| announce_replacement())
}

/// Deletes all of our data.
pub fn clear() {
    local::clear();
    announce_replacement();
}

fn announce_replacement() {
    local::announce_replacement();
    bridge().replaced();
}

/// How often [`restore`] and [`clear`] have changed everything, in any tab.
pub fn edition() -> u32 {
    bridge().edition()
}

/// The current value: the default when nothing readable is stored.
pub fn load<T: SavedInBrowser>(tabs: Tabs) -> Rc<T> {
    let entry = match cached(T::FORMAT) {
        Some(entry) if tabs == Tabs::Separate || !entry.stale => entry,
        _ => refresh(T::FORMAT, decode::<T>),
    };
    entry.value.downcast().unwrap_or_default()
}

/// Changes the value and saves it.
pub fn update<T: SavedInBrowser, R>(tabs: Tabs, change: impl FnOnce(&mut T) -> R) -> R {
    if tabs == Tabs::Shared {
        // The other tab's event may still be on its way.
        refresh(T::FORMAT, decode::<T>);
    }
    let mut value = Rc::unwrap_or_clone(load::<T>(tabs));
    let result = change(&mut value);
    save(value);
    result
}

/// Replaces the value, whatever it was.
pub fn save<T: SavedInBrowser>(value: T) {
    write(T::FORMAT, stored::write(&value), Rc::new(value), decode::<T>);
}

/// Whether another tab has saved its own value since this one last read or saved.
pub fn is_superseded<T: SavedInBrowser>() -> bool {
    let is_other = |entry: Entry| {
        local::get(T::FORMAT).is_ok_and(|now| now.as_deref() != entry.seen.as_deref())
    };
    cached(T::FORMAT).is_some_and(is_other)
}

/// Calls `changed` after every change to a format, for as long as the caller keeps it alive.
pub fn watch(format: &'static str, changed: &Rc<dyn Fn()>) {
    WATCHERS.with_borrow_mut(|watchers| {
        watchers.retain(|(_, watcher)| watcher.strong_count() > 0);
        watchers.push((format, Rc::downgrade(changed)));
    });
}

// The functions below are not generic, so that the download holds one copy of them.

fn decode<T: SavedInBrowser>(text: Option<&str>) -> Result<Rc<dyn Any>, ReadError> {
    Ok(Rc::new(text.map_or_else(|| Ok(T::default()), stored::read)?))
}

fn cached(format: &str) -> Option<Entry> {
    ENTRIES.with_borrow(|entries| entries.iter().find(|e| e.0 == format).map(|e| e.1.clone()))
}

fn mark_stale(changed: &dyn Fn(&str) -> bool) {
    ENTRIES.with_borrow_mut(|entries| {
        entries.iter_mut().for_each(|(format, entry)| entry.stale |= changed(format));
    });
}

fn remember(format: &'static str, entry: Entry) {
    ENTRIES.with_borrow_mut(|entries| {
        entries.retain(|(other, _)| *other != format);
        entries.push((format, entry));
    });
}

/// Brings an entry up to date with storage.
fn refresh(format: &'static str, decode: Decode) -> Entry {
    let text = local::get(format).map_err(report).unwrap_or_default();
    let entry = match cached(format) {
        Some(entry) if entry.seen.as_deref() == text.as_deref() => Entry { stale: false, ..entry },
        _ => read(format, text, decode),
    };
    remember(format, entry.clone());
    entry
}

fn read(format: &str, text: Option<String>, decode: Decode) -> Entry {
    let (value, seen, protected) = match decode(text.as_deref()) {
        Ok(value) => (Ok(value), text, false),
        Err(ReadError::Newer) => {
            report(Problem::Newer);
            (decode(None), text, true)
        }
        Err(_) => {
            report(Problem::SetAside);
            let moved = local::set_aside(format).map_err(report).is_ok();
            (decode(None), text.filter(|_| !moved), !moved)
        }
    };
    let value = value.unwrap_or_else(|_| Rc::new(()));
    Entry { value, seen: seen.map(Rc::from), protected, stale: false }
}

fn write(format: &'static str, text: String, value: Rc<dyn Any>, decode: Decode) {
    let mut entry = Entry { value, ..refresh(format, decode) };
    let mut saved = false;
    if !entry.protected {
        saved = local::set(format, &text).map_err(report).is_ok();
        entry.seen = Some(text.into());
    }
    remember(format, entry);
    notify(&|other| other == format);
    if saved {
        ON_SAVE.get()(format);
    }
}

fn notify(changed: &dyn Fn(&str) -> bool) {
    // A watcher may read storage or add a watcher, so none is called under the borrow.
    for (format, watcher) in WATCHERS.with_borrow(Vec::clone) {
        if let Some(watcher) = watcher.upgrade().filter(|_| changed(format)) {
            watcher();
        }
    }
}

fn report(problem: Problem) {
    if !REPORTED.with_borrow(|reported| reported.contains(&problem)) {
        REPORTED.with_borrow_mut(|reported| reported.push(problem));
        ON_PROBLEM.get()(problem);
    }
}
