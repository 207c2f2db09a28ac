//! Bringing together what two browsers saved, or two versions.

use veranda::games::{
    common::{
        Step,
        shelf::{Kind, Shelf},
        storage::{Contents, keys},
    },
    patio::{Action, Design, Length, SavedPatio},
    saves,
    tricks::Judge,
    whist::{self, Level},
    wordle::{
        Language,
        player::{self, Category},
        rooms,
    },
    words::Records,
};

use crate::{
    BACKUP, SHELF,
    common::{
        released::fixture,
        shelf::{self, now},
    },
    date, listed,
};

fn import(here: &Contents, file: &str) -> Contents {
    let shelf = Shelf::in_memory(here.clone());
    let backup = saves::import(file).expect("it opens").contents;
    shelf.storage().import(&saves::merge(here, backup)).expect("there is room");
    shelf.storage().contents()
}

fn export(contents: &Contents) -> String {
    saves::export(contents.clone(), date("2026-12-25"))
}

/// Dailies of Five Letters, games with friends, word lists, and hands against Club.
fn played(contents: &Contents) -> [u32; 4] {
    let shelf = saves::migrated(contents.clone());
    [
        shelf
            .record::<player::Stats>()
            .tally(Category::daily(Language::ENGLISH), date("2026-12-25"))
            .played,
        shelf.record::<rooms::Record>().played(),
        shelf.record::<Records>().solved(),
        shelf.record::<whist::Stats>().against(Level::Club).hands,
    ]
}

/// Storage as it was when version 1 made its backup.
fn version_1() -> Contents {
    let backup: serde_json::Value = serde_json::from_str(BACKUP).expect("it is JSON");
    let items = backup["data"]["items"].as_array().expect("it has items");
    shelf::version_1(&Vec::from_iter(items.iter().map(ToString::to_string)))
}

#[test]
fn a_backup_counts_once_however_often_it_is_imported() {
    let once = import(&Contents::new(), BACKUP);
    assert_eq!(played(&once), [1, 6, 1, 3]);
    assert_eq!(import(&import(&once, BACKUP), &export(&once)), once);

    let on_its_own_browser = import(&version_1(), BACKUP);
    assert_eq!(
        (played(&on_its_own_browser), listed(&on_its_own_browser)),
        (played(&once), listed(&once))
    );

    // That backup is of the same browser, after one more result of each kind.
    let later = import(&once, SHELF);
    assert_eq!(played(&later), [2, 7, 2, 4]);
    assert_eq!(import(&import(&later, BACKUP), SHELF), later);
}

#[test]
fn totals_of_version_1_are_added_unless_one_is_an_older_copy_of_the_other() {
    let stats = fixture("wordle", "wordle.stats.v1.json");
    let with = |text: &str| shelf::version_1(&[text.to_owned()]);
    let merged = |other: &str| played(&import(&with(&stats), &export(&with(other))))[0];
    let grown = stats
        .replace(r#""played":1"#, r#""played":2"#)
        .replace("true}]", r#"true},{"date":"2026-03-09","guesses":null,"on_time":true}]"#);
    assert_eq!(merged(&grown), 2);
    assert_eq!(merged(&stats.replace("2026-03-08", "2026-03-07")), 2);
    assert_eq!(
        merged(&stats.replace(r#""guesses":2"#, r#""guesses":3"#).replace("[0,1]", "[0,0,1]")),
        1
    );
}

#[test]
fn an_older_copy_of_a_plan_adds_nothing_and_one_that_was_edited_apart_is_kept_beside_it() {
    let edited = |contents: &Contents, feet| {
        let shelf = Shelf::in_memory(contents.clone());
        let design = Design::rectangle(Length::feet(feet), Length::feet(9));
        let id = &shelf.items(&[Kind::of::<SavedPatio>()])[0].id;
        shelf.apply::<SavedPatio>(id, Action::Edit(design.into(), Step::Single), now()).unwrap();
        shelf.storage().contents()
    };
    let first = shelf::migrated(&[fixture("patio", "project-1.json")]).storage().contents();
    let (phone, laptop) = (edited(&edited(&first, 4), 5), edited(&first, 6));
    assert_eq!(listed(&import(&phone, &export(&first))), ["Back garden: 5 ft × 9 ft"]);
    assert_eq!(listed(&import(&first, &export(&phone))), ["Back garden: 5 ft × 9 ft"]);
    let both = import(&phone, &export(&laptop));
    assert_eq!(listed(&both), ["Back garden: 6 ft × 9 ft", "Back garden: 5 ft × 9 ft"]);
    assert_eq!(listed(&import(&laptop, &export(&both))), listed(&both));
}

#[test]
fn a_tab_of_version_1_adds_to_the_shelf_and_takes_nothing_from_it() {
    let mut contents = saves::migrated(version_1()).storage().contents();
    let before = listed(&contents);
    let write = |contents: &mut Contents, format, from, to| {
        let text = contents.get_mut(&keys::value(format)).expect("version 1 still has it");
        assert!(text.contains(from));
        *text = text.replace(from, to);
    };
    write(&mut contents, "tricks.game", r#""trump":"H""#, r#""trump":"S""#);
    write(&mut contents, "words.records", r#""solved":1"#, r#""solved":2"#);
    write(&mut contents, "wordle.lists", "CYNIC", "TONIC");

    let shelf = saves::migrated(contents);
    let after = shelf.storage().contents();
    assert!(before.iter().all(|line| listed(&after).contains(line)));
    assert_eq!((listed(&after).len(), played(&after)), (before.len() + 2, [1, 6, 2, 3]));
    assert_eq!(shelf::titles::<Judge>(&shelf), ["Trumps: spades", "Trumps: hearts"]);
}

#[test]
fn what_was_deleted_from_the_shelf_is_not_migrated_again() {
    let shelf = saves::migrated(version_1());
    let item = &shelf.items(&[Kind::of::<Judge>()])[0];
    shelf.delete(item.kind(), &item.id);
    assert!(shelf::games::<Judge>(&saves::migrated(shelf.storage().contents())).is_empty());
}
