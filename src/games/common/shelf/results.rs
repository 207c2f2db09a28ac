//! The results behind one [`Record`].

use std::{any::Any, cell::OnceCell, rc::Rc};

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use crate::games::common::{
    Id, Outcome, Record,
    storage::keys,
    stored::{self, Stored},
};

/// Its id, its time in milliseconds since 1970, and the result. One that version 1 has counted is
/// `null`, with the time 0.
#[derive(Clone, Serialize, Deserialize)]
struct Entry(Id, u64, Box<RawValue>);

#[derive(Clone, Serialize, Deserialize)]
pub struct Results {
    /// The format of the record.
    pub record: String,
    /// The totals that version 1 kept, here or in a backup, each in its envelope.
    totals: Vec<Box<RawValue>>,
    /// The earliest first.
    results: Vec<Entry>,
    #[serde(skip)]
    sum: OnceCell<Rc<dyn Any>>,
}

impl Stored for Results {
    const FORMAT: &'static str = "shelf.results";
}

impl Results {
    pub(super) fn new(record: &str) -> Self {
        let (totals, results, sum) = Default::default();
        Self { record: record.to_owned(), totals, results, sum }
    }

    /// They are all for the `record`.
    pub(super) fn of_all(record: &str, outcomes: &[&Outcome], time: u64) -> Self {
        let entry = |it: &&Outcome| Entry(it.id.clone(), time, raw(it.json.clone()));
        Self { results: outcomes.iter().map(entry).collect(), ..Self::new(record) }
    }

    pub(super) fn of(outcome: &Outcome, time: u64) -> Self {
        Self::of_all(outcome.record, &[outcome], time)
    }

    /// Keeps a result of version 1 from being counted again.
    pub(super) fn counted_before(outcome: &Outcome) -> Self {
        let results = vec![Entry(outcome.id.clone(), 0, Box::default())];
        Self { results, ..Self::new(outcome.record) }
    }

    pub(super) fn of_totals<R: Record>(totals: &R) -> Self {
        Self { totals: vec![raw(stored::write(totals))], ..Self::new(R::FORMAT) }
    }

    pub fn key(&self) -> String {
        keys::results(&self.record)
    }

    pub fn ids(&self) -> impl Iterator<Item = &Id> {
        self.results.iter().map(|entry| &entry.0)
    }

    /// The outcomes that it has not counted.
    pub(super) fn lacking<'a>(&self, outcomes: &'a [Outcome]) -> Vec<&'a Outcome> {
        let known = self.by_id();
        outcomes.iter().filter(|it| !known.contains_key(&it.id)).collect()
    }

    fn by_id(&self) -> FxHashMap<&Id, &Entry> {
        self.results.iter().map(|it| (&it.0, it)).collect()
    }

    pub(super) fn without(&self, ids: &[Id]) -> Self {
        let results = self.results.iter().filter(|it| !ids.contains(&it.0)).cloned().collect();
        Self { totals: self.totals.clone(), results, ..Self::new(&self.record) }
    }

    /// With all that `other` has too. `None` if that is nothing new.
    pub(super) fn united(&self, other: &Self) -> Option<Self> {
        let is_known = |new: &RawValue| self.totals.iter().any(|own| own.get() == new.get());
        let new_totals: Vec<_> = other.totals.iter().filter(|it| !is_known(it)).cloned().collect();
        let mut first = self.by_id();
        let mut has_news = !new_totals.is_empty();
        for entry in &other.results {
            if first.get(&entry.0).is_none_or(|known| entry.1 < known.1) {
                first.insert(&entry.0, entry);
                has_news = true;
            }
        }
        has_news.then(|| {
            let mut results: Vec<Entry> = first.into_values().cloned().collect();
            results.sort_unstable_by(|one, other| (one.1, &one.0).cmp(&(other.1, &other.0)));
            let totals = [self.totals.clone(), new_totals].concat();
            Self { totals, results, ..Self::new(&self.record) }
        })
    }

    /// What this release cannot read is kept, and left out of the sum.
    pub(super) fn sum<R: Record>(&self) -> Rc<R> {
        let add_up = || -> Rc<dyn Any> {
            let mut separate: Vec<R> = Vec::new();
            for totals in self.totals.iter().filter_map(|it| stored::read::<R>(it.get()).ok()) {
                if !separate.iter().any(|other| totals.could_become(other)) {
                    separate.retain(|other| !other.could_become(&totals));
                    separate.push(totals);
                }
            }
            let mut sum = R::default();
            separate.iter().for_each(|totals| sum.add(totals));
            let results = self.results.iter().map(|entry| serde_json::from_str(entry.2.get()));
            results.flatten().for_each(|result| sum.count(result));
            Rc::new(sum)
        };
        self.sum.get_or_init(add_up).clone().downcast().unwrap_or_default()
    }
}

fn raw(json: String) -> Box<RawValue> {
    RawValue::from_string(json).unwrap_or_default()
}
