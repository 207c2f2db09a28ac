//! Adding results, and reading their sum.

use std::rc::Rc;

use super::{
    item::Item,
    results::Results,
    tab::{Moment, Shelf},
};
use crate::games::common::{
    Outcome, Record,
    storage::keys,
    stored::{self, ReadError},
};

impl Shelf {
    pub fn record<R: Record>(&self) -> Rc<R> {
        self.results(&keys::results(R::FORMAT)).map(|results| results.sum()).unwrap_or_default()
    }

    /// Counts a result, unless it has been. Those of a game on the shelf are counted with its moves.
    pub fn count(&self, outcome: &Outcome, now: Moment) {
        let key = keys::results(outcome.record);
        self.catch_up(&key);
        let known = self.results(&key);
        if !known.is_some_and(|known| known.ids().any(|id| *id == outcome.id)) {
            let new = Results::of(outcome, self.later_time(now));
            self.add_results(&new);
            self.counted.borrow_mut().push(new);
        }
    }

    /// For an item whose results may be missing, and are about to be lost with it.
    pub(super) fn recount(&self, item: &Item) {
        let results = item.game.results();
        results.iter().for_each(|outcome| self.add_results(&Results::of(outcome, item.changed)));
    }

    pub(super) fn add_results(&self, new: &Results) {
        let key = new.key();
        self.catch_up(&key);
        let known = self.results(&key).unwrap_or_else(|| Results::new(&new.record).into());
        if let Some(all) = known.united(new) {
            _ = self.saved.write(&key, &stored::write(&all), Rc::new(all));
        }
    }

    pub(super) fn results(&self, key: &str) -> Option<Rc<Results>> {
        self.saved.read(key, |text| {
            let results: Results = stored::read(text)?;
            if results.key() == key { Ok(results) } else { Err(ReadError::OtherFormat) }
        })
    }
}
