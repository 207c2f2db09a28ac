//! One game on the shelf.

use std::{any::Any, rc::Rc};

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::{
    kind::{Kind, SomeGame},
    lineage::Lineage,
};
use crate::games::common::{
    Date, Game, Id, Stage, Summary,
    storage::keys,
    stored::{self, ReadError, Stored},
};

/// Version 1 kept no times. Its games are numbered from 0 instead, to keep their order.
const EARLIEST_TIME: u64 = 1_000_000;

#[derive(Clone)]
pub struct Item {
    pub id: Id,
    /// As the user typed it. Empty until then.
    pub name: String,
    /// In milliseconds since 1970.
    pub(super) changed: u64,
    pub(super) lineage: Lineage,
    pub(super) game: SomeGame,
}

#[derive(Serialize, Deserialize)]
struct StoredItem {
    id: Id,
    name: String,
    changed: u64,
    lineage: Lineage,
    /// In an envelope of its own, so that each game has its own versions.
    game: Box<RawValue>,
}

impl Stored for StoredItem {
    const FORMAT: &'static str = Item::FORMAT;
}

impl Item {
    pub const FORMAT: &str = "shelf.item";

    pub(super) fn new(id: Id, game: SomeGame) -> Self {
        Self { id, name: String::new(), changed: 0, lineage: Lineage::default(), game }
    }

    /// The format of the game in an item's text.
    pub fn format_in(text: &str) -> Result<String, ReadError> {
        stored::format_of(stored::read::<StoredItem>(text)?.game.get())
    }

    pub fn read(kind: Kind, text: &str) -> Result<Self, ReadError> {
        let StoredItem { id, name, changed, lineage, game } = stored::read(text)?;
        Ok(Self { id, name, changed, lineage, game: (kind.read)(game.get())? })
    }

    pub fn write(&self) -> String {
        let Self { id, name, changed, lineage, game } = self.clone();
        let game = RawValue::from_string(game.text()).unwrap_or_default();
        stored::write(&StoredItem { id, name, changed, lineage, game })
    }

    pub fn kind(&self) -> Kind {
        self.game.kind()
    }

    /// In milliseconds since 1970.
    pub fn changed(&self) -> u64 {
        self.changed
    }

    pub fn key(&self) -> String {
        keys::item(self.kind().format, &self.id)
    }

    /// `None` for a game of another kind.
    pub fn game<G: Game>(&self) -> Option<Rc<G>> {
        (self.game.clone() as Rc<dyn Any>).downcast().ok()
    }

    /// With the user's name for it as the title, if there is one.
    pub fn summary(&self) -> Summary {
        let summary = self.game.describe();
        if self.is_named() {
            Summary { title: self.name.trim().into(), ..summary }
        } else {
            summary
        }
    }

    pub fn home_line(&self, today: Date) -> Option<String> {
        self.game.line(today)
    }

    /// When it last changed, in milliseconds since 1970, if that is known.
    pub fn changed_at(&self) -> Option<u64> {
        Some(self.changed).filter(|&time| time >= EARLIEST_TIME)
    }

    pub fn is_named(&self) -> bool {
        !self.name.trim().is_empty()
    }

    /// Whether it stays until the user deletes it.
    pub fn is_kept(&self) -> bool {
        self.is_named() || self.stage() == Stage::UnderWay
    }

    pub fn stage(&self) -> Stage {
        self.game.describe().stage
    }

    /// A daily is played once.
    pub fn can_duplicate(&self) -> bool {
        self.id.original().date().is_none() && self.game.copy().is_some()
    }

    /// Today's daily would start again.
    pub fn can_delete(&self, today: Date) -> bool {
        self.id.date() != Some(today)
    }
}

/// Items are equal until one is saved again, however large their games are.
impl PartialEq for Item {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.game, &other.game) && (&self.id, &self.name) == (&other.id, &other.name)
    }
}
