//! Links on their way into the circle, and the one link that passes the circle on.

use rustc_hash::FxHashSet;

use super::{Bundle, Circle, Contest, Event, PersonId, Player, Scored, record::Known};
use crate::games::{
    common::{
        Date,
        link::LONGEST_SAFE,
        shelf::{Moment, Shelf},
        text::{count, listed},
    },
    wordle::{Library, protocol::Fault},
};

/// It bounds the work that one chat can ask for, since each result is played again.
const MOST_CHECKED: usize = Circle::MOST_RESULTS;
const MOST_PEOPLE: usize = 100;
const MOST_DAYS_PASSED_ON: i32 = 31;

/// The links of a text, opened and checked. A link is taken whole, or not at all.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Arrival {
    events: Vec<Event>,
    /// Why each of the others was refused.
    refusals: Vec<String>,
}

impl Arrival {
    /// It fails when a word list is not at hand. The latest links, which come last, are read first.
    pub fn read(
        text: &str,
        circle: &Circle,
        library: &Library,
        today: Date,
    ) -> Result<Self, Fault> {
        let (mut arrival, mut seen, mut checked) = (Self::default(), FxHashSet::default(), 0);
        let mut people: Vec<PersonId> = circle.people.iter().map(|it| it.id).collect();
        people.retain(|id| !circle.removed.contains(id));
        let lines = (1..).zip(text.lines());
        let links = Vec::from_iter(
            lines.flat_map(|(line, text)| Bundle::tokens_in(text).map(move |it| (line, it))),
        );
        let known = circle.known();
        let has_lines = text.trim().contains('\n');
        for (line, token) in links.into_iter().rev().filter(|it| seen.insert(it.1)) {
            let link =
                if has_lines { format!("The link on line {line}") } else { "A link".to_owned() };
            let mut refuse =
                |why| arrival.refusals.push(format!("{link} could not be added. {why}"));
            let bundle = match Bundle::open(token) {
                Ok(bundle) => bundle,
                Err(why) => {
                    refuse(why.to_string());
                    continue;
                }
            };
            checked += bundle.0.iter().map(|it| it.1.len().max(1)).sum::<usize>();
            let is_new = |id: &PersonId| !people.contains(id) && !circle.removed.contains(id);
            let new: Vec<PersonId> = bundle.0.iter().map(|it| it.0.id).filter(is_new).collect();
            let events = match people.len() + new.len() {
                _ if checked > MOST_CHECKED => {
                    Err("Only the latest 2,500 results of a chat are read.".to_owned())
                }
                all if all > MOST_PEOPLE => {
                    Err("A circle holds at most 100 people. Remove some first.".to_owned())
                }
                _ => bundle.checked(&known, library, today)?,
            };
            match events {
                Ok(events) => {
                    arrival.events.extend(events);
                    people.extend(new);
                }
                Err(why) => refuse(why),
            }
        }
        Ok(arrival)
    }

    /// The puzzle and the day of its latest result.
    pub fn latest(&self) -> Option<(Contest, Date)> {
        let results = self.events.iter().rev().filter_map(|event| match event {
            Event::Result(_, result) => Some((result.entry.contest, result.entry.date)),
            _ => None,
        });
        results.max_by_key(|it| it.1)
    }

    /// Why it has not all been taken, if it has not.
    pub fn trouble(&self) -> Option<String> {
        match (&self.refusals[..], self.events.is_empty()) {
            ([], true) => {
                Some("That text has no link to a result, so nothing was added.".to_owned())
            }
            ([], false) => None,
            ([why], _) => Some(why.clone()),
            ([others @ .., why], _) => {
                Some(format!("{why} {} failed too.", count(others.len(), "later link")))
            }
        }
    }

    /// Counts what is new, and says what that was. `None` if it has nothing.
    pub fn add_to(&self, shelf: &Shelf, now: Moment) -> Option<String> {
        self.events.first()?;
        let before = shelf.record::<Circle>();
        Circle::add_events(shelf, &self.events, now);
        let circle = shelf.record::<Circle>();
        let (players, mut news) = (circle.players(None), Vec::new());
        let (mut added, mut names, known) = (0, Vec::new(), before.known());
        for player in &players {
            let is_new = |(id, it): &&(PersonId, Scored)| {
                player.ids.contains(id) && !known.contains_key(&(*id, &it.entry))
            };
            let is_named =
                |event: &Event| matches!(event, Event::Person(it) if player.ids.contains(&it.id));
            match circle.results.iter().filter(is_new).count() {
                _ if player.is_removed && self.events.iter().any(is_named) => {
                    news.push(format!(
                        "You removed {}, and can put them back under People.",
                        player.title
                    ));
                }
                0 => {}
                results => {
                    added += results;
                    names.push(player.title.clone());
                }
            }
        }
        if added > 0 {
            news.insert(0, format!("Added {} from {}.", count(added, "result"), listed(&names)));
        }
        news.extend(before.players(None).iter().filter_map(|earlier| change_of(earlier, &players)));
        Some(if news.is_empty() {
            "Your circle already has those results.".to_owned()
        } else {
            news.join(" ")
        })
    }
}

/// What a link has made of a player, if it has renamed, joined or separated them.
fn change_of(earlier: &Player, players: &[Player]) -> Option<String> {
    let now = players.iter().find(|it| it.ids.contains(&earlier.ids[0]))?;
    let change = if now.ids[0] != earlier.ids[0] {
        format!("is now counted with {}", now.title)
    } else if now.ids.len() < earlier.ids.len() {
        "now counts as separate people".to_owned()
    } else {
        (now.name != earlier.name).then(|| format!("is now called {}", now.title))?
    };
    Some(format!("{} {change}.", earlier.title))
}

impl Bundle {
    /// Its events, or why one of its games cannot have been played.
    fn checked(
        self,
        known: &Known,
        library: &Library,
        today: Date,
    ) -> Result<Result<Vec<Event>, String>, Fault> {
        let mut events = Vec::new();
        for (person, entries) in self.0 {
            for entry in entries {
                // A chat is pasted again and again, and what is known needs no second replay.
                let known = known.get(&(person.id, &entry)).map(|&it| it.clone());
                let Some(result) =
                    known.map_or_else(|| entry.checked(library, today), |it| Ok(Some(it)))?
                else {
                    let (name, date) = (entry.contest.name(), entry.date.in_words());
                    let why = if entry.date > today {
                        "That day has not come. Check your clock"
                    } else {
                        "It breaks the rules"
                    };
                    return Ok(Err(format!(
                        "Its {name} of {date} cannot have been played. {why}."
                    )));
                };
                events.push(Event::Result(person.id, result));
            }
            events.push(Event::Person(person));
        }
        Ok(Ok(events))
    }
}

impl Circle {
    /// The results of as many of the latest days as fit a chat, after an `address` of that many
    /// characters, and the first of those days. `None` with no result in the last month.
    pub fn catch_up(
        &self,
        players: &[Player],
        today: Date,
        address: usize,
    ) -> Option<(Bundle, Date)> {
        let since = |first: Date| {
            let mut bundle = Bundle::default();
            for player in players.iter().filter(|player| !player.is_removed) {
                let of = |&id: &PersonId| {
                    let own =
                        self.results.iter().filter(|it| it.0 == id && it.1.entry.date >= first);
                    Some((
                        self.person(id)?.clone(),
                        Vec::from_iter(own.map(|it| it.1.entry.clone())),
                    ))
                };
                let people: Vec<_> = player.ids.iter().filter_map(of).collect();
                if people.iter().any(|it| !it.1.is_empty()) {
                    bundle.0.extend(people);
                }
            }
            (bundle, first)
        };
        let firsts = (0..MOST_DAYS_PASSED_ON).map(|days| today.plus_days(-days));
        let mut longer =
            firsts.filter(|&day| self.results.iter().any(|it| it.1.entry.date == day)).map(since);
        let shortest = longer.find(|it| !it.0.0.is_empty())?;
        longer
            .take_while(|it| address + it.0.route().len() <= LONGEST_SAFE)
            .last()
            .or(Some(shortest))
    }
}
