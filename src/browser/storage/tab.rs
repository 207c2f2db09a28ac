//! Reading and changing the shelf, and following other tabs.

use std::{
    cell::{Cell, RefCell},
    rc::{Rc, Weak},
};

use gloo::{
    events::EventListener,
    utils::{document, window},
};
use wasm_bindgen::JsCast;
use web_sys::{StorageEvent, Window};

use super::stores::{TabMemory, WebStorage};
use crate::{
    browser::{
        bridge::{self, bridge},
        clock, entropy,
    },
    games::common::{
        shelf::{Moment, Shelf},
        storage::{Memory, Problem, Storage, Store, keys},
    },
};

/// Set, and removed again, to tell other tabs that everything changes. A storage event reaches
/// them in order with the changes themselves, which a message might not.
const REPLACED: &str = "veranda-replaced";
pub(super) const SOON: &str = "soon";
pub(super) const FAILED: &str = "failed";
pub(super) const DONE: &str = "1";

thread_local! {
    static SHELF: Shelf = Shelf::new(
        Storage::new(Rc::new(WebStorage(Window::local_storage)), Rc::new(TabMemory(bridge().unsaved()))),
        Storage::new(Rc::new(WebStorage(Window::session_storage)), Rc::new(Memory::default())),
    );
    static IS_BEING_REPLACED: Cell<bool> = const { Cell::new(false) };
    static WATCHERS: RefCell<Vec<Weak<dyn Fn()>>> = RefCell::default();
    static REPORTED: RefCell<Vec<Problem>> = RefCell::default();
    static ON_PROBLEM: Cell<fn(Problem)> = const { Cell::new(|_| ()) };
    static ON_CHANGE: Cell<fn()> = const { Cell::new(|| ()) };
}

/// Starts following other tabs, and the other pages of this one. `on_problem` hears of each kind
/// of lasting problem once, and `on_change` of each change that this page makes.
///
/// `on_key` takes note of each key that another tab writes.
pub fn start(on_problem: fn(Problem), on_change: fn(), on_key: fn(&Shelf, &str)) {
    ON_PROBLEM.set(on_problem);
    ON_CHANGE.set(on_change);
    EventListener::new(&window(), "storage", move |event| follow(event.unchecked_ref(), on_key))
        .forget();
    // A tab's own writes raise no event, and the page that was on show may have made some.
    EventListener::new(&window(), "hashchange", |_| catch_up()).forget();
    // A tab that was frozen has missed its events.
    let on_return = |_: &_| {
        if !document().hidden() {
            catch_up();
        }
    };
    EventListener::new(&document(), "visibilitychange", on_return).forget();
    let known = Cell::new(edition());
    bridge::on_change(move || {
        if known.replace(edition()) != edition() {
            REPORTED.take();
            read(Shelf::forget_changes);
            notify();
        }
    })
    .forget();
}

pub fn read<R>(read: impl FnOnce(&Shelf) -> R) -> R {
    let result = SHELF.with(read);
    report();
    result
}

/// Makes a change, and tells the watchers.
pub fn change<R>(change: impl FnOnce(&Shelf, Moment) -> R) -> R {
    let result =
        read(|shelf| change(shelf, Moment { time: clock::unix_ms(), seed: entropy::seed() }));
    notify();
    ON_CHANGE.get()();
    result
}

/// Calls `changed` after every change to the shelf, for as long as the caller keeps it alive.
pub fn watch(changed: &Rc<dyn Fn()>) {
    WATCHERS.with_borrow_mut(|watchers| {
        watchers.retain(|watcher| watcher.strong_count() > 0);
        watchers.push(Rc::downgrade(changed));
    });
}

/// How often a backup has been imported or all data deleted.
pub fn edition() -> u32 {
    bridge().edition()
}

pub(super) fn announce_replacement(stage: &str) {
    let storage = WebStorage(Window::local_storage);
    _ = storage.set(REPLACED, stage);
    storage.remove(REPLACED);
}

fn follow(event: &StorageEvent, on_key: fn(&Shelf, &str)) {
    match event.key() {
        Some(key) if key == REPLACED => match event.new_value().as_deref() {
            None => {}
            Some(stage) => {
                IS_BEING_REPLACED.set(stage == SOON);
                if stage == DONE { start_again() } else { read(Shelf::forget_changes) }
            }
        },
        Some(_) if IS_BEING_REPLACED.get() => {}
        Some(key) if key.starts_with(keys::PREFIX) => {
            read(|shelf| on_key(shelf, &key));
            notify();
        }
        Some(_) => {}
        // The whole of storage was cleared.
        None => start_again(),
    }
}

fn start_again() {
    read(Shelf::start_again);
    bridge().replaced();
}

fn catch_up() {
    read(|shelf| {
        shelf.refresh();
        shelf.storage().retry();
    });
    notify();
}

fn notify() {
    // A watcher may add a watcher, so none is called under the borrow.
    WATCHERS.with_borrow(Vec::clone).iter().filter_map(Weak::upgrade).for_each(|watcher| watcher());
}

fn report() {
    for problem in SHELF.with(|shelf| shelf.storage().take_problems()) {
        if !problem.is_lasting() || !REPORTED.with_borrow(|reported| reported.contains(&problem)) {
            REPORTED.with_borrow_mut(|reported| reported.push(problem));
            ON_PROBLEM.get()(problem);
        }
    }
}
