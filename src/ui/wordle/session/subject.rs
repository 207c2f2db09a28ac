//! Which board a route is about.

use std::rc::Rc;

use veranda::games::{
    common::{
        Id,
        shelf::{Item, Kind, Shelf},
    },
    wordle::player::{Played, Slot},
};

use crate::routes::{route_of, saved_route};

#[derive(Clone, PartialEq)]
pub struct Subject {
    pub slot: Slot,
    /// `None` for whichever unlimited game the tab has open.
    pub id: Option<Id>,
}

impl From<Slot> for Subject {
    fn from(slot: Slot) -> Self {
        Self { id: slot.id(), slot }
    }
}

impl Subject {
    pub fn saved(shelf: &Shelf, id: &Id) -> Option<Self> {
        let played = shelf.item(Kind::of::<Played>(), id)?.game::<Played>()?;
        Some(Self { slot: played.slot.clone(), id: Some(id.clone()) })
    }

    pub fn item(&self, shelf: &Shelf) -> Option<Rc<Item>> {
        match &self.id {
            Some(id) => shelf.item(Kind::of::<Played>(), id),
            None => shelf.current::<Played>(),
        }
    }

    /// It was picked from the shelf, and is not what its slot's own route shows.
    pub fn is_picked(&self) -> bool {
        self.id != self.slot.id()
    }

    pub fn route(&self) -> String {
        self.id
            .as_ref()
            .filter(|_| self.is_picked())
            .map_or_else(|| route_of(&self.slot), saved_route)
    }
}
