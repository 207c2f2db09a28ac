//! Adding results, and reading their sum.

use std::{rc::Rc, slice};

use super::{
    item::Item,
    results::Results,
    tab::{Moment, Shelf},
};
use crate::games::common::{
    Id, Outcome, Record,
    storage::keys,
    stored::{self, ReadError},
};

impl Shelf {
    pub fn record<R: Record>(&self) -> Rc<R> {
        self.results(&keys::results(R::FORMAT)).map(|results| results.sum()).unwrap_or_default()
    }

    /// Counts a result, unless it has been. Those of a game on the shelf are counted with its moves.
    pub fn count(&self, outcome: &Outcome, now: Moment) {
        self.count_all(slice::from_ref(outcome), now);
    }

    /// The same for any number of results of one record, in one write.
    pub fn count_all(&self, outcomes: &[Outcome], now: Moment) {
        let Some(record) = outcomes.first().map(|first| first.record) else { return };
        self.catch_up(&keys::results(record));
        let known = self.results(&keys::results(record));
        let new = known.unwrap_or_else(|| Results::new(record).into()).lacking(outcomes);
        if !new.is_empty() {
            let new = Results::of_all(record, &new, self.later_time(now));
            self.add_results(&new);
            self.counted.borrow_mut().push(new);
        }
    }

    /// `record` is the record's format, so that a page can ask without that record's code.
    pub fn has_counted(&self, record: &str, id: &Id) -> bool {
        self.results(&keys::results(record)).is_some_and(|all| all.ids().any(|known| known == id))
    }

    /// For a record that would otherwise grow with what other people play.
    pub fn forget<R: Record>(&self, ids: &[Id]) {
        let key = keys::results(R::FORMAT);
        self.catch_up(&key);
        if let Some(rest) = self.results(&key).filter(|_| !ids.is_empty()).map(|it| it.without(ids))
        {
            self.counted.borrow_mut().iter_mut().for_each(|own| *own = own.without(ids));
            _ = self.saved.write(&key, &stored::write(&rest), Rc::new(rest));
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
