//! What version 1 saved: all boards as one value, all lists as another, and so on.

use serde::{Deserialize, Serialize};

use super::{
    Host, Row, Rules, Word,
    coach::{Worksheet, five_letter_rows},
    player::{ChosenList, Played, SavedList, Settings, Stats},
    rooms::{Record, SavedSeat},
};
use crate::games::{
    common::{
        Format, Id,
        shelf::{Migration, Migrator},
        stored::Stored,
    },
    room::{Entry, Place},
};

pub const MIGRATION: Migration = Migration {
    formats: &[
        Format::of::<Games>(),
        Format::of::<Stats>(),
        Format::of::<Lists>(),
        Format::of::<Solver>(),
        Format::of::<Seats>(),
        Format::of::<Record>(),
    ],
    run,
};

/// The most recently played last.
#[derive(Default, Serialize, Deserialize)]
struct Games {
    games: Vec<Played>,
}

#[derive(Default, Serialize, Deserialize)]
struct Lists {
    lists: Vec<List>,
}

#[derive(Serialize, Deserialize)]
struct List {
    id: u32,
    name: String,
    words: Vec<Word>,
}

/// The settings are still saved under the same name, but no longer say which list is chosen.
#[derive(Serialize, Deserialize)]
struct ListSetting {
    list: Option<u32>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Solver {
    #[serde(deserialize_with = "five_letter_rows")]
    rows: Vec<Row>,
    rules: Rules,
    host: Host,
    list: Option<u32>,
}

/// The latest first.
#[derive(Default, Serialize, Deserialize)]
struct Seats(Vec<Seat>);

#[derive(Serialize, Deserialize)]
struct Seat {
    id: u32,
    place: Place,
    entries: Vec<Entry>,
    save: Option<String>,
}

impl Stored for Games {
    const FORMAT: &'static str = "wordle.games";
}

impl Stored for Lists {
    const FORMAT: &'static str = "wordle.lists";
}

impl Stored for ListSetting {
    const FORMAT: &'static str = Settings::FORMAT;
}

impl Stored for Solver {
    const FORMAT: &'static str = "wordle.solver";
}

impl Stored for Seats {
    const FORMAT: &'static str = "rooms.seats";
}

fn run(old: &Migrator) {
    old.add_totals::<Stats>();
    old.add_totals::<Record>();
    old.get::<Record>().unwrap_or_default().counted_before().for_each(|it| old.add_counted(&it));

    let lists = old.get::<Lists>().unwrap_or_default();
    for List { name, words, .. } in &lists.lists {
        old.add(Id::of(words), name, SavedList::new(words.clone()));
    }
    let id_of =
        |number| lists.lists.iter().find(|it| Some(it.id) == number).map(|it| Id::of(&it.words));
    if let Some(chosen) = old.get::<ListSetting>().and_then(|setting| id_of(setting.list)) {
        old.add_setting(ChosenList(Some(chosen)));
    }
    if let Some(solver) = old.get::<Solver>() {
        let mut sheet = Worksheet::with_rows(solver.rows.clone());
        (sheet.rules, sheet.host, sheet.list) = (solver.rules, solver.host, id_of(solver.list));
        old.add_only(sheet);
    }
    for Seat { id, place, entries, save } in old.get::<Seats>().unwrap_or_default().0.iter().rev() {
        let seat = SavedSeat::new(place.clone(), entries.clone(), save.clone());
        old.add(Id::own((*id).into()), "", seat);
    }
    for played in
        old.get::<Games>().unwrap_or_default().games.iter().filter(|it| !it.is_untouched())
    {
        old.add(played.slot.id().unwrap_or_else(|| Id::of(&played.game.token)), "", played.clone());
    }
}
