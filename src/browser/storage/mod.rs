//! Typed, versioned values in `localStorage`.
//!
//! Every value also lives in memory, so the app works on when storage is full or blocked. What
//! cannot be read is never overwritten.

mod local;

use std::{any::Any, cell::RefCell, rc::Rc};

use gloo::{events::EventListener, utils::window};
use wasm_bindgen::JsCast;
use web_sys::StorageEvent;

pub use local::{discard_set_aside, set_aside_entries};

use crate::games::common::stored::{self, ReadError, Stored};

/// What the user should know about their saved data.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum Problem {
    #[error("This browser blocks storage. Everything works, but nothing is saved when you leave.")]
    Blocked,
    #[error("This browser's storage is full. You can carry on, but new changes are not saved.")]
    Full,
    #[error(
        "Some saved data could not be read, so that part starts afresh. The old data is kept: \
         see Settings."
    )]
    SetAside,
    #[error(
        "Some saved data is from a newer version of Veranda. It is kept as it is, and changes \
         to that part are not saved until you update."
    )]
    Newer,
}

/// How a value behaves when Veranda is open more than once.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Tabs {
    /// All tabs see one value, and each change builds on the latest: statistics, settings.
    Shared,
    /// Each tab keeps its own, and the last one changed is what a reload finds: a game.
    Separate,
}

/// A value that can be kept here.
pub trait Value: Stored + Default + Clone + 'static {}

impl<T: Stored + Default + Clone + 'static> Value for T {}

#[derive(Clone)]
struct Entry {
    value: Rc<dyn Any>,
    /// What storage held when this tab last read or wrote it.
    seen: Option<Rc<str>>,
    /// Storage holds data that we cannot read and must not replace.
    protected: bool,
    /// Another tab has written since.
    stale: bool,
}

type Watcher = (&'static str, std::rc::Weak<dyn Fn()>);
type Decode = fn(Option<&str>) -> Result<Rc<dyn Any>, ReadError>;

thread_local! {
    static ENTRIES: RefCell<Vec<(&'static str, Entry)>> = RefCell::default();
    static WATCHERS: RefCell<Vec<Watcher>> = RefCell::default();
    static REPORTED: RefCell<Vec<Problem>> = RefCell::default();
    static ON_PROBLEM: std::cell::Cell<fn(Problem)> = const { std::cell::Cell::new(|_| ()) };
}

/// Starts following other tabs. `on_problem` hears of each kind of problem once.
pub fn start(on_problem: fn(Problem)) {
    ON_PROBLEM.set(on_problem);
    EventListener::new(&window(), "storage", |event| {
        // No key means that another tab cleared everything.
        let key = event.unchecked_ref::<StorageEvent>().key();
        let changed = |format: &str| key.as_ref().is_none_or(|key| *key == local::key(format));
        ENTRIES.with_borrow_mut(|entries| {
            entries.iter_mut().for_each(|(format, entry)| entry.stale |= changed(format));
        });
        notify(&changed);
    })
    .forget();
}

/// The current value: the default when nothing readable is stored.
pub fn load<T: Value>(tabs: Tabs) -> Rc<T> {
    let entry = match cached(T::FORMAT) {
        Some(entry) if tabs == Tabs::Separate || !entry.stale => entry,
        _ => refresh(T::FORMAT, decode::<T>),
    };
    entry.value.downcast().unwrap_or_default()
}

/// Changes the value and saves it.
pub fn update<T: Value, R>(tabs: Tabs, change: impl FnOnce(&mut T) -> R) -> R {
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
pub fn save<T: Value>(value: T) {
    write(T::FORMAT, stored::write(&value), Rc::new(value), decode::<T>);
}

/// Calls `changed` after every change to a format, for as long as the caller keeps it alive.
pub fn watch(format: &'static str, changed: &Rc<dyn Fn()>) {
    WATCHERS.with_borrow_mut(|watchers| {
        watchers.retain(|(_, watcher)| watcher.strong_count() > 0);
        watchers.push((format, Rc::downgrade(changed)));
    });
}

// The functions below are not generic, so that the download holds one copy of them.

fn decode<T: Value>(text: Option<&str>) -> Result<Rc<dyn Any>, ReadError> {
    Ok(Rc::new(text.map_or_else(|| Ok(T::default()), stored::read)?))
}

fn cached(format: &str) -> Option<Entry> {
    ENTRIES.with_borrow(|entries| entries.iter().find(|e| e.0 == format).map(|e| e.1.clone()))
}

fn remember(format: &'static str, entry: Entry) {
    ENTRIES.with_borrow_mut(|entries| {
        entries.retain(|(other, _)| *other != format);
        entries.push((format, entry));
    });
}

/// Brings an entry up to date with storage. Unsaved changes stay while storage is unchanged.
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
    if !entry.protected && local::set(format, &text).map_err(report).is_ok() {
        entry.seen = Some(text.into());
    }
    remember(format, entry);
    notify(&|other| other == format);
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
