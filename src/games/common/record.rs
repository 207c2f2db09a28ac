//! Statistics, as a sum of results that each count once.

use serde::{Serialize, de::DeserializeOwned};

use super::{
    Id,
    stored::{self, Stored},
};

/// A player's totals. They are worked out from the results, and so two browsers' can be united.
///
/// Version 1 stored the totals themselves, and no results. The last two methods are for those,
/// and a record that is newer has no need of them.
pub trait Record: Stored + Default + PartialEq + 'static {
    /// What is kept of one finished game. Every later release must still read its JSON.
    type Result: Serialize + DeserializeOwned;

    /// Results come in the order in which they happened.
    fn count(&mut self, result: Self::Result);

    /// Adds the totals of another browser.
    fn add(&mut self, _other: &Self) {}

    /// Whether more play could have made `later` of these totals. If so, they are taken for an
    /// older copy of it, and are not added.
    fn could_become(&self, _later: &Self) -> bool {
        true
    }
}

/// A result for some [`Record`].
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Outcome {
    pub(super) record: &'static str,
    pub(super) id: Id,
    pub(super) json: String,
}

impl Outcome {
    /// Of all results with the same `id`, only the first counts. So the id must come from the game
    /// itself, and be the same in every copy of it.
    pub fn new<R: Record>(id: Id, result: &R::Result) -> Self {
        Self { record: R::FORMAT, id, json: stored::json(result) }
    }

    pub fn id(&self) -> &Id {
        &self.id
    }
}
