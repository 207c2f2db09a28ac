//! One tab's view of the shelf: reading it, and writing to it.

use std::{
    cell::{Cell, RefCell},
    rc::Rc,
};

use rustc_hash::FxHashMap;

use super::{
    item::Item,
    kind::{Kind, SomeGame},
    lineage::Run,
    results::Results,
};
use crate::games::common::{
    Game, History, Id, Setting,
    storage::{Cache, Contents, Problem, Storage, keys},
    stored::{self, ReadError},
};

/// What a change needs from the world.
#[derive(Debug, Clone, Copy)]
pub struct Moment {
    /// Milliseconds since 1970.
    pub time: u64,
    /// Fresh randomness.
    pub seed: u64,
}

/// What became of a change.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Saving {
    Saved,
    /// Nothing changed, or the game has still only been looked at.
    NotNeeded,
    /// The change holds in this tab, and is saved when there is room.
    Failed(Problem),
}

/// What this tab knows of an item beyond what is stored.
#[derive(Default)]
pub(super) struct Notes {
    /// The state that this tab last wrote, until another tab has built on it.
    pub written: Option<Rc<Item>>,
    /// Where this tab's own changes left the item's lineage.
    pub run: Option<Run>,
    /// The latest change was another tab's.
    pub is_followed: bool,
    pub edits: Option<History<SomeGame>>,
    /// The name of the latest edit, while more may be added to it.
    pub open_step: Option<String>,
}

pub struct Shelf {
    /// What all tabs share.
    pub(super) saved: Cache,
    /// What this tab has open, and the games that it has only looked at. It outlasts a reload.
    pub(super) session: Cache,
    /// By the items' keys.
    pub(super) notes: RefCell<FxHashMap<String, Notes>>,
    /// The results that this tab has added.
    pub(super) counted: RefCell<Vec<Results>>,
    pub(super) last_time: Cell<u64>,
}

impl Shelf {
    pub fn new(saved: Storage, session: Storage) -> Self {
        let (notes, counted, last_time) = Default::default();
        Self { saved: Cache::new(saved), session: Cache::new(session), notes, counted, last_time }
    }

    /// A shelf that holds a copy of some storage.
    pub fn in_memory(contents: Contents) -> Self {
        Self::new(Storage::in_memory(contents), Storage::in_memory(Contents::new()))
    }

    pub fn storage(&self) -> &Storage {
        &self.saved.storage
    }

    /// All that is saved of these kinds, the most recently changed first.
    pub fn items(&self, kinds: &[Kind]) -> Vec<Rc<Item>> {
        let of_kind = |&kind: &Kind| self.items_under(kind, &keys::kind(kind.format));
        let mut items: Vec<_> = kinds.iter().flat_map(of_kind).collect();
        items
            .sort_unstable_by(|one, other| (other.changed, &one.id).cmp(&(one.changed, &other.id)));
        items
    }

    /// The most recently changed game for which `is_wanted` holds.
    pub fn find<G: Game>(&self, is_wanted: impl Fn(&G) -> bool) -> Option<Rc<Item>> {
        let is_it = |item: &Rc<Item>| item.game.as_game().is_some_and(&is_wanted);
        self.items(&[Kind::of::<G>()]).into_iter().find(is_it)
    }

    /// An item that is saved, or that this tab is looking at.
    pub fn item(&self, kind: Kind, id: &Id) -> Option<Rc<Item>> {
        let key = keys::item(kind.format, id);
        read(&self.saved, kind, &key).or_else(|| read(&self.session, kind, &key))
    }

    /// The same, even if word of another tab's change is still on its way.
    pub fn latest(&self, kind: Kind, id: &Id) -> Option<Rc<Item>> {
        self.catch_up(&keys::item(kind.format, id));
        self.item(kind, id)
    }

    pub fn game<G: Game>(&self, id: &Id) -> Option<Rc<G>> {
        self.latest(Kind::of::<G>(), id)?.game()
    }

    /// The default, when nothing readable is stored.
    pub fn setting<T: Setting>(&self) -> Rc<T> {
        self.saved.read(&keys::value(T::FORMAT), stored::read).unwrap_or_default()
    }

    /// Changes the latest value, and saves it.
    pub fn change_setting<T: Setting, R>(&self, change: impl FnOnce(&mut T) -> R) -> R {
        let key = keys::value(T::FORMAT);
        self.saved.expire(&key);
        let mut value = Rc::unwrap_or_clone(self.setting::<T>());
        let result = change(&mut value);
        _ = self.saved.write(&key, &stored::write(&value), Rc::new(value));
        result
    }

    /// For when another page of this tab may have written.
    pub fn refresh(&self) {
        self.saved.expire_all();
        self.session.expire_all();
    }

    /// For when storage is about to be replaced, or has been: this tab must put nothing back.
    pub fn forget_changes(&self) {
        self.notes.take();
        self.counted.take();
        self.refresh();
    }

    pub(super) fn items_under(&self, kind: Kind, prefix: &str) -> Vec<Rc<Item>> {
        self.storage().keys(prefix).iter().filter_map(|key| read(&self.saved, kind, key)).collect()
    }

    pub(super) fn is_saved(&self, item: &Item) -> bool {
        read(&self.saved, item.kind(), &item.key()).is_some()
    }

    /// Writes an item as it is.
    pub(super) fn write(&self, item: Item) -> Saving {
        let (key, item) = (item.key(), Rc::new(item));
        read(&self.saved, item.kind(), &key);
        self.session.remove(&key);
        self.note(&key, |notes| notes.written = Some(item.clone()));
        self.saved.write(&key, &item.write(), item).map_or_else(Saving::Failed, |()| Saving::Saved)
    }

    pub(super) fn note<R>(&self, key: &str, change: impl FnOnce(&mut Notes) -> R) -> R {
        change(self.notes.borrow_mut().entry(key.to_owned()).or_default())
    }
}

pub(super) fn read(cache: &Cache, kind: Kind, key: &str) -> Option<Rc<Item>> {
    cache.read(key, |text| {
        let item = Item::read(kind, text)?;
        if item.key() == key { Ok(item) } else { Err(ReadError::OtherFormat) }
    })
}
