//! The players of a circle. Each is one browser's person, or several who have been joined.

use super::{Circle, Event, Person, PersonId, You};
use crate::games::{
    common::shelf::{Moment, Shelf},
    room::Name,
};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Player {
    /// The first stands for them all.
    pub ids: Vec<PersonId>,
    pub name: Option<Name>,
    /// The name, with a tag where that alone would not tell them from another.
    pub title: String,
    pub is_you: bool,
    pub is_removed: bool,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Edit {
    Rename(Name),
    /// They are another device of that player.
    Join(PersonId),
    Separate,
    /// Whether they are out of this browser's circle.
    Remove(bool),
}

impl Circle {
    /// In the order of their titles. Those who have been removed are among them.
    pub fn players(&self, you: Option<PersonId>) -> Vec<Player> {
        let roots: Vec<PersonId> = self.people.iter().map(|person| self.root(person)).collect();
        let player = |root: &Person| {
            let own =
                self.people.iter().zip(&roots).filter(|it| *it.1 == root.id && it.0.id != root.id);
            let people: Vec<&Person> = [root].into_iter().chain(own.map(|it| it.0)).collect();
            let ids: Vec<PersonId> = people.iter().map(|it| it.id).collect();
            let is_you = you.is_some_and(|you| ids.contains(&you));
            let is_removed = !is_you && ids.iter().any(|id| self.removed.contains(id));
            let name = people.iter().find_map(|it| it.name.clone());
            Player { ids, name, title: String::new(), is_you, is_removed }
        };
        let all: Vec<Player> =
            self.people.iter().filter(|it| roots.contains(&it.id)).map(player).collect();
        let mut titled: Vec<Player> = Vec::new();
        for player in &all {
            let (tag, has_namesake) =
                (player.ids[0].tag(), all.iter().any(|it| player.is_namesake(it)));
            let title = match &player.name {
                Some(name) if has_namesake => format!("{name} #{tag}"),
                Some(name) => name.to_string(),
                None if player.is_you => "You".to_owned(),
                None => format!("Player #{tag}"),
            };
            let place =
                titled.partition_point(|other| other.title.to_lowercase() <= title.to_lowercase());
            titled.insert(place, Player { title, ..player.clone() });
        }
        titled
    }

    /// Two people may each have joined their device to the other's. The lowest id then stands for both.
    fn root(&self, person: &Person) -> PersonId {
        let (mut path, mut last) = (vec![person.id], person);
        while let Some(next) = last.same_as.and_then(|id| self.person(id)) {
            if let Some(start) = path.iter().position(|&id| id == next.id) {
                return path[start..].iter().copied().fold(next.id, PersonId::min);
            }
            path.push(next.id);
            last = next;
        }
        last.id
    }

    /// Later links from this browser pass on any change but a removal.
    pub fn edit(shelf: &Shelf, player: &Player, edit: Edit, now: Moment) {
        let circle = shelf.record::<Self>();
        let mut people = player.ids.iter().filter_map(|&id| circle.person(id));
        let events: Vec<Event> = match edit {
            Edit::Rename(name) => Vec::from_iter(
                people.next().map(|it| Event::Person(it.changed(|it| it.name = Some(name)))),
            ),
            Edit::Join(other) => {
                people.map(|it| Event::Person(it.changed(|it| it.same_as = Some(other)))).collect()
            }
            Edit::Separate => {
                people.map(|it| Event::Person(it.changed(|it| it.same_as = None))).collect()
            }
            Edit::Remove(is_out) => {
                people.map(|it| Event::Remove(it.id, is_out, now.time)).collect()
            }
        };
        Self::add_events(shelf, &events, now);
    }

    /// What they say of this browser's own player goes into that player's later links too.
    pub fn add_events(shelf: &Shelf, events: &[Event], now: Moment) {
        shelf.count_all(&Vec::from_iter(events.iter().map(Event::outcome)), now);
        let (circle, you) = (shelf.record::<Self>(), shelf.setting::<You>());
        let newer = |own: &Person| circle.person(own.id).filter(|it| it.is_newer_than(own));
        if let Some(newer) = you.0.as_ref().and_then(newer) {
            shelf.change_setting(|it: &mut You| it.0 = Some(newer.clone()));
        }
        shelf.forget::<Self>(&circle.overflow());
    }
}

impl Player {
    /// Whether it is another player of the same name.
    pub fn is_namesake(&self, other: &Self) -> bool {
        let names = self.name.as_ref().zip(other.name.as_ref());
        self.ids != other.ids
            && !other.is_removed
            && names.is_some_and(|(own, theirs)| own.is_like(theirs))
    }
}
