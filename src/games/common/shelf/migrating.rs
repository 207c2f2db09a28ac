//! Putting on the shelf what version 1 saved, which was one value under each format's name.
//!
//! Those values stay where they are, because a tab may still be running that version. It knows no
//! other keys, so it cannot harm the shelf. What it plays is merged in at the next visit.

use std::{cell::Cell, rc::Rc};

use super::{item::Item, kind::Kind, lineage::Lineage, results::Results, tab::Shelf};
use crate::games::common::{
    Format, Game, Id, Outcome, Record, Setting,
    id::fingerprint,
    storage::{changes, keys},
    stored::{self, Stored},
};

/// A value of more bytes than this is moved and not copied, so as not to take its room twice.
const LARGEST_COPIED: usize = 200_000;

#[derive(Clone, Copy)]
pub struct Migration {
    /// The values that are no longer written.
    pub formats: &'static [Format],
    pub run: fn(&Migrator),
}

/// What a [`Migration`] reads from and adds to. Adding the same thing twice does no harm.
pub struct Migrator {
    shelf: Shelf,
    added: Cell<u64>,
    /// It has run before, so whatever is new was played since, in a tab of version 1.
    is_repeat: bool,
}

impl Migrator {
    pub fn get<T: Stored + 'static>(&self) -> Option<Rc<T>> {
        self.shelf.saved.read(&keys::value(T::FORMAT), stored::read)
    }

    /// Later ones count as more recent. Its results are in version 1's totals already.
    pub fn add<G: Game>(&self, id: Id, name: &str, game: G) {
        game.outcomes().iter().for_each(|outcome| self.add_counted(outcome));
        let lineage = Lineage::default().changed(None, fingerprint(&stored::write(&game)));
        let latest = self.shelf.items(&[Kind::of::<G>()]).first().map(|item| item.changed);
        let after_latest = latest.filter(|_| self.is_repeat).map(|time| time.saturating_add(1));
        let (name, number) = (name.to_owned(), self.added.replace(self.added.get() + 1));
        let changed = after_latest.unwrap_or(number);
        self.shelf.unite(&Item { name, changed, lineage, ..Item::new(id, Rc::new(game)) });
    }

    /// For the one game of its kind that version 1 had room for.
    pub fn add_only<G: Game>(&self, game: G) {
        self.add(Id::of(G::FORMAT), "", game);
    }

    pub fn add_totals<R: Record>(&self) {
        self.get::<R>().inspect(|totals| self.shelf.add_results(&Results::of_totals(&**totals)));
    }

    /// Keeps a result that is in version 1's totals from being counted again.
    pub fn add_counted(&self, outcome: &Outcome) {
        self.shelf.add_results(&Results::counted_before(outcome));
    }

    /// Unless the user has chosen since.
    pub fn add_setting<T: Setting>(&self, value: T) {
        if self.get::<T>().is_none() {
            self.shelf.change_setting(|setting| *setting = value);
        }
    }
}

impl Shelf {
    /// Runs a migration, unless it has run on just these values.
    pub fn migrate(&self, migration: &Migration) {
        let Some(first) = migration.formats.first() else { return };
        let marker = keys::migrated(first.name);
        let Some(now) = self.fingerprint(migration) else { return };
        if self.storage().get(&marker) == Some(now) {
            return;
        }
        let before = self.storage().contents();
        let migrator = Migrator {
            shelf: Self::in_memory(before.clone()),
            added: Cell::new(0),
            is_repeat: before.contains_key(&marker),
        };
        (migration.run)(&migrator);
        let copy = migrator.shelf.storage();
        copy.take_problems().into_iter().for_each(|problem| self.storage().report(problem));
        let added = changes(&before, &copy.contents());

        for format in migration.formats {
            let is_moved =
                |text: String| text.len() > LARGEST_COPIED && (format.check)(&text).is_ok();
            if copy.get(&keys::value(format.name)).is_some_and(is_moved) {
                copy.remove(&keys::value(format.name));
            }
        }
        _ = copy.set(&marker, &migrator.shelf.fingerprint(migration).unwrap_or_default());
        if let Err(problem) = self.storage().change_all(&changes(&before, &copy.contents())) {
            // It all opens from memory, and the migration runs again at the next visit.
            self.storage().report(problem);
            for change in added {
                change.after.inspect(|text| self.storage().hold(&change.key, text));
            }
        }
        self.refresh();
    }

    /// `None` when there is nothing to migrate.
    fn fingerprint(&self, migration: &Migration) -> Option<String> {
        let text = |format: &Format| self.storage().get(&keys::value(format.name));
        let all: String = migration.formats.iter().filter_map(text).collect();
        (!all.is_empty()).then(|| format!("{:x}", fingerprint(&all)))
    }
}
