//! Bringing two versions of the shelf together: a backup's and this one, or two tabs'.

use std::rc::Rc;

use super::{
    item::Item,
    kind::Kind,
    tab::{Shelf, read},
};
use crate::games::common::{
    Stage,
    storage::{Problem, keys},
};

impl Shelf {
    /// Adds the items of these kinds that `other` has, and all its results.
    pub fn merge(&self, other: &Self, kinds: &[Kind]) {
        other.items(kinds).iter().for_each(|item| _ = self.unite(item));
        let records = other.storage().keys(&keys::results(""));
        records.iter().filter_map(|key| other.results(key)).for_each(|it| self.add_results(&it));
    }

    /// Takes note that another tab has written or removed `key`.
    ///
    /// Browsers have no lock on storage, so that tab may have written over a change of this one's
    /// that it had not yet heard of. If so, the change is put back.
    pub fn follow(&self, key: &str) {
        if self.storage().is_overtaken(key) {
            self.storage().forget_unsaved(key);
        }
        self.saved.expire(key);
        if key.starts_with(&keys::shelf()) {
            self.follow_item(key);
        } else if key.starts_with(&keys::results("")) && self.storage().size(key) > 0 {
            let counted = self.counted.borrow().clone();
            counted.iter().filter(|own| own.key() == key).for_each(|own| self.add_results(own));
        }
    }

    /// Makes the next read of `key` see another tab's change, even if word of it has not come.
    pub(super) fn catch_up(&self, key: &str) {
        if self.storage().is_overtaken(key) { self.follow(key) } else { self.saved.expire(key) }
    }

    fn follow_item(&self, key: &str) {
        self.session.remove(key);
        let is_gone = self.saved.has_read(key) && self.storage().get(key).is_none();
        if is_gone && self.close(key) {
            self.storage().report(Problem::Deleted);
        }
        let own = self.note(key, |notes| {
            notes.is_followed = true;
            notes.written.take()
        });
        let Some(own) = own else { return };
        match read(&self.saved, own.kind(), key) {
            // The news was older than this tab's own change.
            Some(stored) if stored.lineage == own.lineage => {
                self.note(key, |notes| (notes.is_followed, notes.written) = (false, Some(own)));
            }
            Some(_) if self.unite(&own) => self.storage().report(Problem::BothKept),
            _ => {}
        }
    }

    /// Adds an item. If the shelf has it, the further state is kept, and if neither is further,
    /// both are. Says whether that made a second version.
    pub(super) fn unite(&self, new: &Item) -> bool {
        let (kind, original) = (new.kind(), new.id.original());
        self.storage()
            .keys(&keys::item(kind.format, &original))
            .iter()
            .for_each(|it| self.saved.expire(it));
        let mut versions = self.items_under(kind, &keys::item(kind.format, &original));
        versions.retain(|version| version.id.original() == original);
        if let Some(further) = versions.iter().find(|version| covers(version, new)) {
            if !further.is_named() && new.is_named() && !further.lineage.follows(&new.lineage) {
                self.write(Item { name: new.name.clone(), ..Item::clone(further) });
            }
        } else if let Some(behind) = versions.iter().find(|version| covers(new, version)) {
            let has_new_name = new.is_named() || new.lineage.follows(&behind.lineage);
            let name = if has_new_name { &new.name } else { &behind.name }.clone();
            let lineage = new.lineage.including(&behind.lineage);
            self.write(Item { id: behind.id.clone(), name, lineage, ..new.clone() });
        } else if let Some(rival) = versions.iter().find(|version| version.id == new.id) {
            self.keep_both(rival, new);
            return true;
        } else {
            self.write(new.clone());
        }
        false
    }

    /// A daily that was finished elsewhere must not still look open here.
    fn keep_both(&self, here: &Rc<Item>, new: &Item) {
        let is_finished = |item: &Item| item.stage() == Stage::Finished;
        let takes_over = new.id.date().is_some() && is_finished(new) && !is_finished(here);
        let second = if takes_over { here } else { new };
        self.write(Item { id: second.id.version(&second.write()), ..second.clone() });
        if takes_over {
            self.write(new.clone());
        }
    }
}

/// Whether nothing is lost by keeping `one` and not `other`. A state that came from another
/// covers it even with fewer moves: they were taken back.
fn covers(one: &Item, other: &Item) -> bool {
    one.lineage.follows(&other.lineage)
        || !other.lineage.follows(&one.lineage) && one.game.has_moves_of(&*other.game)
}
