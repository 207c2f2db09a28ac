//! What makes way. It is never an item that is named or unfinished, nor the one that is open.

use std::rc::Rc;

use super::{
    item::Item,
    tab::{Saving, Shelf},
};
use crate::games::common::storage::{LARGE, keys};

/// How many finished games of a kind are kept, and as many of its dailies.
pub const FINISHED_KEPT: usize = 100;
/// In characters, for those but the latest. It leaves out only games on huge grids or lists.
const ROOM_FOR_FINISHED: usize = 400_000;

impl Shelf {
    /// Drops what is too old, now that `latest` has joined it.
    pub(super) fn tidy(&self, latest: &Item) {
        let group = |item: &Item| (item.id.date().is_some(), item.stage());
        let (mut places, mut room) = (FINISHED_KEPT - 1, ROOM_FOR_FINISHED);
        for item in self.spare(latest).iter().filter(|item| group(item) == group(latest)) {
            match places.checked_sub(1).zip(room.checked_sub(self.storage().size(&item.key()))) {
                Some(left) => (places, room) = left,
                None => self.delete(item.kind(), &item.id),
            }
        }
    }

    /// Drops large finished games of its kind, the oldest first, until a large item is saved.
    pub(super) fn make_room_for(&self, large: &Item) -> Saving {
        let refusal = || self.storage().refused(&large.key()).first().map(|refused| refused.1);
        for item in self.spare(large).iter().rev() {
            if refusal().is_some() && self.storage().size(&item.key()) > LARGE {
                self.delete(item.kind(), &item.id);
            }
        }
        refusal().map_or(Saving::Saved, Saving::Failed)
    }

    /// The other items of its kind that may be dropped, the latest first.
    fn spare(&self, item: &Item) -> Vec<Rc<Item>> {
        if !self.storage().refused(&keys::results("")).is_empty() {
            return Vec::new();
        }
        // Another tab may just have named one, or played on.
        self.saved.expire_all();
        let (open, mut items) = (self.open_id(item.kind().format), self.items(&[item.kind()]));
        items.retain(|it| !it.is_kept() && it.id != item.id && Some(&it.id) != open.as_ref());
        items
    }
}
