//! Reading the shelf, and opening what is on it.

use std::{cell::RefCell, rc::Rc};

use yew::prelude::*;

use crate::{
    browser::{bridge::bridge, storage},
    games::common::{
        Game, Id, Record, Refusal,
        shelf::{Item, Kind, Moment, Shelf},
        storage::keys,
    },
};

/// What `read` finds on the shelf. The component is drawn again when that changes, in any tab.
/// `deps` is whatever else `read` depends on.
#[hook]
pub fn use_shelf<D, T, F>(deps: D, read: F) -> T
where
    D: PartialEq + 'static,
    T: Clone + PartialEq + 'static,
    F: Fn(&Shelf) -> T + 'static,
{
    let redraw = use_force_update();
    let watched = use_memo(deps, |_| {
        let value = Rc::new(RefCell::new(storage::read(&read)));
        let shown = value.clone();
        let watcher: Rc<dyn Fn()> = Rc::new(move || {
            let now = storage::read(&read);
            if now != *shown.borrow() {
                shown.replace(now);
                redraw.force_update();
            }
        });
        storage::watch(&watcher);
        (value, watcher)
    });
    watched.0.borrow().clone()
}

/// Statistics.
#[hook]
pub fn use_record<R: Record>() -> Rc<R> {
    use_shelf((), Shelf::record::<R>)
}

/// Names the item that the user can set aside if drawing it brings the page down.
#[hook]
pub fn use_on_show(item: Option<&Item>) {
    struct OnShow(String);

    impl Drop for OnShow {
        fn drop(&mut self) {
            bridge().open().delete(&self.0.as_str().into());
        }
    }

    use_memo(item.map(Item::key), |key| {
        let key = key.as_deref()?;
        bridge().open().set(&key.into(), &keys::set_aside(key).into());
        Some(OnShow(key.to_owned()))
    });
}

pub fn is_on_show(item: &Item) -> bool {
    bridge().open().has(&item.key().into())
}

/// What an event can ask of the shelf. None of it displaces anything.
pub struct ShelfHandle;

impl ShelfHandle {
    /// Opens a game of the user's own.
    pub fn start<G: Game>(new: G) {
        Self::run(|shelf, now| shelf.open(&Id::own(now.seed), new));
    }

    /// Opens the item `id` as it was left or, if there is none, as `new`.
    pub fn open<G: Game>(id: &Id, new: G) {
        Self::run(|shelf, _| shelf.open(id, new));
    }

    /// The same for the content of a file, which is saved at once.
    pub fn open_and_keep<G: Game>(id: &Id, new: G) {
        Self::run(|shelf, now| {
            shelf.resume(Kind::of::<G>(), id);
            shelf.keep(id, "", new, now);
        });
    }

    pub fn resume(item: &Item) {
        Self::run(|shelf, _| shelf.resume(item.kind(), &item.id));
    }

    /// Opens the latest game for which `is_wanted` holds, and says whether there was one.
    pub fn resume_latest<G: Game>(is_wanted: impl Fn(&G) -> bool) -> bool {
        storage::read(|shelf| shelf.find(is_wanted)).inspect(|item| Self::resume(item)).is_some()
    }

    /// Makes a move in a game that the caller has no handle for.
    pub fn apply<G: Game>(id: &Id, action: G::Action) -> Result<(), Refusal> {
        Self::run(|shelf, now| shelf.apply::<G>(id, action, now)).map(drop)
    }

    /// Reads between renders.
    pub fn read<R>(read: impl FnOnce(&Shelf) -> R) -> R {
        storage::read(read)
    }

    /// Runs an operation of `games` on the shelf.
    pub fn run<R>(operation: impl FnOnce(&Shelf, Moment) -> R) -> R {
        storage::change(operation)
    }
}
