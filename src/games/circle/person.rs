//! Whose a result is.

use serde::{Deserialize, Serialize};

use crate::games::room::Name;

/// Drawn at random by each browser, so it tells namesakes apart.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct PersonId(pub u32);

/// What links say of one browser's player. Anyone in a circle may correct it.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Person {
    pub id: PersonId,
    /// Each change adds one, so that the latest holds in whatever order the links come.
    pub revision: u16,
    pub name: Option<Name>,
    /// Another device of the same player.
    pub same_as: Option<PersonId>,
}

impl PersonId {
    /// Three characters that stand beside a name that others have too.
    pub fn tag(self) -> String {
        format!("{:03X}", self.0 % 0x1000)
    }
}

impl Person {
    pub fn new(id: PersonId) -> Self {
        Self { id, revision: 0, name: None, same_as: None }
    }

    /// Its next revision.
    pub fn changed(&self, change: impl FnOnce(&mut Self)) -> Self {
        let mut next = Self { revision: self.revision.saturating_add(1), ..self.clone() };
        change(&mut next);
        next
    }

    /// Two people may each have made the same revision. Every browser settles that alike.
    pub fn is_newer_than(&self, other: &Self) -> bool {
        let key = |it: &Self| (it.revision, it.same_as, it.name.as_ref().map(Name::to_string));
        key(self) > key(other)
    }
}
