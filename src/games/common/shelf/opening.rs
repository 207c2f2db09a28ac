//! Which game a tab has open. Looking is not saving: an untouched game stays in its tab.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::{
    item::Item,
    kind::{Kind, SomeGame},
    tab::{Shelf, read},
};
use crate::games::common::{Game, Id, storage::keys, stored};

/// Which game of one kind a tab has open.
#[derive(PartialEq, Serialize, Deserialize)]
enum Open {
    Chosen(Id),
    /// It gives way to the first game that another tab plays.
    Offered(Id),
    /// It was deleted. No other takes its place unasked, or the next key would change that one.
    Deleted,
}

impl Shelf {
    /// The game of this kind that is open here. A tab that has had none takes the latest.
    pub fn current<G: Game>(&self) -> Option<Rc<Item>> {
        let kind = Kind::of::<G>();
        let (item, stays) = match self.open_in(kind.format).as_deref() {
            Some(Open::Chosen(id)) => (self.item(kind, id), true),
            Some(Open::Offered(id)) => (self.item(kind, id), false),
            Some(Open::Deleted) => return None,
            None => (None, false),
        };
        if item.as_ref().is_some_and(|item| stays || self.is_saved(item)) {
            return item;
        }
        self.find(G::is_resumed).inspect(|latest| self.resume(kind, &latest.id)).or(item)
    }

    /// Opens an item as it was left.
    pub fn resume(&self, kind: Kind, id: &Id) {
        self.set_open(kind.format, Open::Chosen(id.clone()));
    }

    /// Opens the item `id` as it was left or, if there is none, as `new`.
    pub fn open<G: Game>(&self, id: &Id, new: G) {
        self.resume(Kind::of::<G>(), id);
        self.look_at(id, new);
    }

    /// The same, for a game that the user has not asked for. If it is one of a kind, such as a
    /// fresh deal, it gives way to the first game that another tab plays.
    pub fn offer<G: Game>(&self, id: &Id, new: G) -> Rc<Item> {
        let stays = !id.is_own() || self.open_in(G::FORMAT).as_deref() == Some(&Open::Deleted);
        self.set_open(G::FORMAT, if stays { Open::Chosen } else { Open::Offered }(id.clone()));
        self.look_at_any(id, Rc::new(new))
    }

    /// Makes `new` the item `id`, unless there is one, without changing which is open.
    pub fn look_at<G: Game>(&self, id: &Id, new: G) {
        self.look_at_any(id, Rc::new(new));
    }

    /// Lets go of the games that were only looked at, so that imported ones can be opened.
    pub fn stop_looking(&self) {
        let formats = self.session.storage.keys(&keys::open(""));
        for format in formats.iter().filter_map(|key| key.strip_prefix(&keys::open(""))) {
            if self.open_in(format).as_deref() == Some(&Open::Deleted) {
                self.session.remove(&keys::open(format));
            }
        }
        self.session.storage.keys(&keys::shelf()).iter().for_each(|key| self.session.remove(key));
    }

    /// For when another tab has deleted or replaced all data.
    pub fn start_again(&self) {
        for (key, _) in self.storage().refused(keys::PREFIX) {
            self.storage().forget_unsaved(&key);
        }
        self.stop_looking();
        self.forget_changes();
    }

    fn look_at_any(&self, id: &Id, new: SomeGame) -> Rc<Item> {
        let kind = new.kind();
        if let Some(item) = self.latest(kind, id) {
            return item;
        }
        let open = self.open_id(kind.format).map(|id| keys::item(kind.format, &id));
        let others = self.session.storage.keys(&keys::kind(kind.format));
        others
            .iter()
            .filter(|&key| Some(key) != open.as_ref())
            .for_each(|it| self.session.remove(it));
        self.hold_in_tab(Item::new(id.clone(), new))
    }

    pub(super) fn hold_in_tab(&self, item: Item) -> Rc<Item> {
        let (key, item) = (item.key(), Rc::new(item));
        read(&self.session, item.kind(), &key);
        _ = self.session.write(&key, &item.write(), item.clone());
        item
    }

    /// For an item that has been deleted. Says whether it was open.
    pub(super) fn close(&self, key: &str) -> bool {
        let format = key.strip_prefix(&keys::shelf()).and_then(|rest| rest.split('/').next());
        let is_open =
            |format: &&str| self.open_id(format).is_some_and(|id| keys::item(format, &id) == key);
        format.filter(is_open).inspect(|format| self.set_open(format, Open::Deleted)).is_some()
    }

    pub(super) fn open_id(&self, format: &str) -> Option<Id> {
        match &*self.open_in(format)? {
            Open::Chosen(id) | Open::Offered(id) => Some(id.clone()),
            Open::Deleted => None,
        }
    }

    fn open_in(&self, format: &str) -> Option<Rc<Open>> {
        self.session.read(&keys::open(format), |text| Ok(serde_json::from_str(text)?))
    }

    fn set_open(&self, format: &str, open: Open) {
        _ = self.session.write(&keys::open(format), &stored::json(&open), Rc::new(open));
    }
}
