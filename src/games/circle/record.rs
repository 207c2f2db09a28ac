//! All that a browser knows of its circle. It only adds up events, so links may come in any order.

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::{Entry, Person, PersonId, Scored};
use crate::games::common::{Id, Outcome, Record, stored::Stored};

/// What the coach of this browser made of a word.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Review {
    pub skill: Option<u8>,
    pub luck: Option<u8>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    Person(Person),
    Result(PersonId, Scored),
    /// Of the entry with this id.
    Review(Id, Review),
    /// Takes someone out of this browser's circle, or puts them back, at this time.
    Remove(PersonId, bool, u64),
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Circle {
    /// In the order of their ids.
    pub(super) people: Vec<Person>,
    pub(super) results: Vec<(PersonId, Scored)>,
    pub(super) removed: Vec<PersonId>,
    #[serde(skip)]
    reviews: FxHashMap<Id, Review>,
}

/// The results, by who played what.
pub(super) type Known<'a> = FxHashMap<(PersonId, &'a Entry), &'a Scored>;

impl Stored for Circle {
    const FORMAT: &'static str = "circle.results";
}

impl Event {
    /// Its content is its id, so it counts once however often it comes.
    pub fn outcome(&self) -> Outcome {
        Outcome::new::<Circle>(Id::of(self), self)
    }

    pub fn review(entry: &Entry, review: Review) -> Self {
        Self::Review(Id::of(entry), review)
    }
}

impl Record for Circle {
    type Result = Event;

    fn count(&mut self, event: Event) {
        match event {
            Event::Person(new) => match self.people.binary_search_by_key(&new.id, |it| it.id) {
                Ok(at) if new.is_newer_than(&self.people[at]) => self.people[at] = new,
                Ok(_) => {}
                Err(at) => self.people.insert(at, new),
            },
            Event::Result(person, result) => self.results.push((person, result)),
            Event::Review(entry, review) => _ = self.reviews.insert(entry, review),
            Event::Remove(person, is_out, _) => {
                self.removed.retain(|&other| other != person);
                self.removed.extend(is_out.then_some(person));
            }
        }
    }
}

impl Circle {
    /// With their reviews they take about 600,000 characters, an eighth of a browser's storage.
    pub const MOST_RESULTS: usize = 2500;

    pub fn person(&self, id: PersonId) -> Option<&Person> {
        self.people.binary_search_by_key(&id, |it| it.id).ok().map(|at| &self.people[at])
    }

    pub fn review(&self, entry: &Entry) -> Option<Review> {
        self.reviews.get(&Id::of(entry)).copied()
    }

    pub(super) fn known(&self) -> Known<'_> {
        self.results.iter().map(|(person, result)| ((*person, &result.entry), result)).collect()
    }

    /// The ids of the earliest days' events, beyond those that are kept.
    pub(super) fn overflow(&self) -> Vec<Id> {
        let mut dates: Vec<_> = self.results.iter().map(|it| it.1.entry.date).collect();
        let Some(last) = dates.len().checked_sub(Self::MOST_RESULTS + 1) else { return Vec::new() };
        dates.sort_unstable();
        let ids = |(person, old): &(PersonId, Scored)| {
            let review = self.review(&old.entry).map(|it| Id::of(&Event::review(&old.entry, it)));
            review.into_iter().chain([Id::of(&Event::Result(*person, old.clone()))])
        };
        self.results.iter().filter(|it| it.1.entry.date <= dates[last]).flat_map(ids).collect()
    }
}
