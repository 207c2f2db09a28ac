//! Keeping, renaming, duplicating and deleting items.

use std::rc::Rc;

use super::{
    item::Item,
    kind::{Kind, SomeGame},
    tab::{Moment, Saving, Shelf},
};
use crate::games::common::{Game, Id, Step};

/// In characters. What is longer is cut.
pub const LONGEST_NAME: usize = 80;

impl Shelf {
    /// Saves `new` as the item `id` though no move has been made, unless there is such an item:
    /// for what the user has loaded from a file. `name` may be empty.
    pub fn keep<G: Game>(&self, id: &Id, name: &str, new: G, now: Moment) -> Saving {
        self.keep_any(id, name, Rc::new(new), now)
    }

    /// An empty name takes the name away.
    pub fn rename(&self, kind: Kind, id: &Id, name: &str, now: Moment) -> Saving {
        let Some(before) = self.latest(kind, id) else { return Saving::NotNeeded };
        let item = named(&before, name);
        self.note_edit(&before, Step::Passive, &item.game);
        self.save(&before, item, now)
    }

    /// Saves a copy as the item `Id::own(now.seed)`.
    pub fn duplicate(&self, kind: Kind, id: &Id, now: Moment) -> Saving {
        let item = self.latest(kind, id).filter(|item| item.can_duplicate());
        let Some((game, item)) = item.and_then(|item| Some((item.game.copy()?, item))) else {
            return Saving::NotNeeded;
        };
        let name = self.free_name(kind, &item.summary().title, |_| true);
        self.keep_any(&Id::own(now.seed), &name, game, now)
    }

    /// Its results stay in the statistics.
    pub fn delete(&self, kind: Kind, id: &Id) {
        if let Some(item) = self.latest(kind, id) {
            self.recount(&item);
            self.close(&item.key());
            self.notes.borrow_mut().remove(&item.key());
            self.session.remove(&item.key());
            self.saved.remove(&item.key());
        }
    }

    /// `name`, with a number after it if that is the title of an item that is a `rival`.
    pub fn free_name(&self, kind: Kind, name: &str, rival: impl Fn(&Item) -> bool) -> String {
        let rivals = self.items(&[kind]).into_iter().filter(|item| rival(item));
        let taken: Vec<String> = rivals.map(|item| item.summary().title).collect();
        let stem: String = name.chars().take(LONGEST_NAME - 6).collect();
        let numbered = (2..=taken.len() + 2).map(|number| format!("{stem} {number}"));
        let mut names = std::iter::once(name.to_owned()).chain(numbered);
        names.find(|name| !taken.contains(name)).unwrap_or_default()
    }

    fn keep_any(&self, id: &Id, name: &str, new: SomeGame, now: Moment) -> Saving {
        let before = match self.latest(new.kind(), id) {
            Some(item) if self.is_saved(&item) => return Saving::NotNeeded,
            _ => Item::new(id.clone(), new),
        };
        self.save(&before, named(&before, name), now)
    }
}

fn named(item: &Item, name: &str) -> Item {
    let name: String = name.chars().take(LONGEST_NAME).collect();
    let game = if name.trim().is_empty() { item.game.clone() } else { item.game.named(&name) };
    Item { name, game, ..item.clone() }
}
