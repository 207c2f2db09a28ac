//! This browser's own player. A puzzle's page needs only this, and not the whole circle.

use serde::{Deserialize, Serialize};

use super::{Bundle, Event, Person, PersonId, Scored};
use crate::games::{
    common::{
        settings,
        shelf::{Moment, Shelf},
        stored::Stored,
    },
    room::Profile,
};

settings!(You);

/// `None` until they have finished a daily.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct You(pub Option<Person>);

impl Stored for You {
    const FORMAT: &'static str = "circle.you";
}

impl You {
    pub fn id(&self) -> Option<PersonId> {
        self.0.as_ref().map(|you| you.id)
    }

    pub fn has_name(&self) -> bool {
        self.0.as_ref().is_some_and(|you| you.name.is_some())
    }

    /// Puts a result of theirs in the circle, unless it is there, and gives what a link of it holds.
    /// Someone who has no name yet takes the one that they use in rooms.
    pub fn enter(shelf: &Shelf, result: &Scored, now: Moment) -> Bundle {
        let known = shelf.setting::<Self>().0.clone();
        let mut you = known.clone().unwrap_or(Person::new(PersonId(now.seed as u32)));
        if let (None, Ok(name)) = (&you.name, shelf.setting::<Profile>().name.parse()) {
            you = you.changed(|it| it.name = Some(name));
        }
        if known.as_ref() != Some(&you) {
            shelf.change_setting(|it: &mut Self| it.0 = Some(you.clone()));
        }
        let events = [Event::Person(you.clone()), Event::Result(you.id, result.clone())];
        shelf.count_all(&events.map(|event| event.outcome()), now);
        Bundle(vec![(you, vec![result.entry.clone()])])
    }
}
