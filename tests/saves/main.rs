//! Saved data as a whole: backups, the home page's notes, and when to speak of either.

#[path = "../common/mod.rs"]
mod common;

mod merging;
mod model;
mod shelf;

use std::fs;

use veranda::games::{
    common::{
        Date,
        shelf::Shelf,
        storage::{Contents, keys},
        stored,
    },
    saves::{self, Appearance, BackupReminder, MAX_BACKUP_BYTES, Theme},
};

const BACKUP: &str = include_str!("../cases/saves/formats/shell.backup.v1.json");
const SHELF: &str = include_str!("../cases/saves/formats/shell.backup.shelf.json");
const CLASSROOM: &str = include_str!("../cases/saves/formats/shell.backup.classroom.json");
const WHIST: &str = include_str!("../cases/saves/formats/shell.backup.whist.json");

fn date(text: &str) -> Date {
    text.parse().expect("a date")
}

fn contents(items: &[(&str, &str)]) -> Contents {
    items.iter().map(|&(name, text)| (keys::value(name), text.to_owned())).collect()
}

#[test]
fn every_kept_format_has_a_fixture_that_opens() {
    let fixtures: Vec<String> = fs::read_dir(common::project_file("tests/cases"))
        .unwrap()
        .filter_map(|puzzle| fs::read_dir(puzzle.unwrap().path().join("formats")).ok())
        .flatten()
        .filter_map(|file| fs::read_to_string(file.unwrap().path()).ok())
        .collect();
    for (_, format) in saves::values() {
        let is_one = |text: &&String| stored::format_of(text).is_ok_and(|name| name == format.name);
        let results: Vec<_> =
            fixtures.iter().filter(is_one).map(|text| (format.check)(text)).collect();
        assert!(!results.is_empty(), "{} has no fixture", format.name);
        assert!(results.iter().all(Result::is_ok), "{}: {results:?}", format.name);
    }
}

/// Each item as the shelf lists it, in order of their kinds.
fn listed(contents: &Contents) -> Vec<String> {
    let shelf = Shelf::in_memory(contents.clone());
    let items = saves::kinds().flat_map(|kind| shelf.items(&[kind]));
    items.map(|it| it.summary()).map(|it| format!("{}: {}", it.title, it.detail)).collect()
}

#[test]
fn version_1_of_a_backup_opens_whole() {
    let backup = saves::import(BACKUP).unwrap();
    assert_eq!(
        listed(&backup.contents),
        [
            "Cheating host, own list: On guess 2",
            "Daily, 8 March 2026: WHILE, won in 2",
            "Ann, Bob: A match on this device",
            "Bob: A room in this browser",
            "Bob: A seat in a friend's browser",
            "Bob: A seat in room CBB-BBB",
            "In the solver: CRANE",
            "Class 4: Word list: 3 words",
            "Sunday: Hunt: 3 words, score 15",
            "Café: Daily, 25 December 2026: 1 of 3 found",
            "Café: In the maker: 3 words",
            "Café: In the solver: 8 × 7",
            "Back garden: 11 ft × 14 ft",
            "Fire pit: 10 ft across",
            "Side: 10 ft × 14 ft",
            "Terrace: 3 m × 4 m",
            "Trumps: hearts: Round 2",
            "Daily deal, 1 January 2027: Trick 2 · 1–0 in tricks",
            "Game to 7: Hand 2, trick 1 · 2–0 in points"
        ]
    );
    assert_eq!(backup.contents["veranda-unreadable:whist.stats:1798000000000"], "{oops");
    assert_eq!(
        backup.parts,
        ["Five Letters", "Lost for Words", "Patio planner", "Trick judge", "Whist", "Settings"]
    );
    assert_eq!(saves::import(&saves::export(backup.contents.clone(), backup.made)), Ok(backup));
}

#[test]
fn a_backup_of_the_shelf_has_every_kind_of_game_and_is_written_back_the_same() {
    let mut contents = Contents::new();
    for file in [SHELF, CLASSROOM, WHIST] {
        let backup = saves::import(file).unwrap();
        contents.extend(backup.contents.clone());
        assert_eq!(saves::export(backup.contents, backup.made), file.trim_end());
    }
    let shelf = Shelf::in_memory(contents);
    for kind in saves::kinds() {
        assert!(!shelf.items(&[kind]).is_empty(), "{} has no fixture", kind.format);
    }
}

#[test]
fn version_1_of_the_shells_own_formats_opens() {
    assert_eq!(
        stored::read(include_str!("../cases/saves/formats/shell.appearance.v1.json")),
        Ok(Appearance { theme: Theme::Dark, reduced_motion: true })
    );
    let (asked, backed_up) = (Some(date("2026-12-01")), Some(date("2026-12-10")));
    assert_eq!(
        stored::read(include_str!("../cases/saves/formats/shell.keeping.v1.json")),
        Ok(BackupReminder { asked, backed_up, postponed: None })
    );
}

#[test]
fn a_backup_that_an_editor_has_laid_out_still_opens() {
    let value: serde_json::Value = serde_json::from_str(BACKUP).unwrap();
    let backup = saves::import(&format!("{value:#}").replace('\n', "\r\n")).unwrap();
    assert_eq!(backup.contents.keys().len(), saves::import(BACKUP).unwrap().contents.keys().len());
}

#[test]
fn a_file_that_is_bad_in_any_part_is_refused_with_its_cause() {
    let changed = |from: &str, to: &str| {
        assert!(BACKUP.contains(from));
        BACKUP.replacen(from, to, 1)
    };
    let cases = [
        (String::new(), "damaged, or was not made by Veranda"),
        (BACKUP[..BACKUP.len() / 2].to_owned(), "was cut short"),
        (changed("shell.backup", "patio.project"), "another kind of Veranda data"),
        (changed(r#"backup","version":1"#, r#"backup","version":2"#), "newer version"),
        (changed(r#"tricks.game","version":1"#, r#"tricks.game","version":2"#), "newer version"),
        (
            changed("tricks.game", "chess.game"),
            "chess.game, which this version of Veranda does not know",
        ),
        (changed(r#""trump":"H""#, r#""trump":"X""#), "Its part for Trick judge is damaged"),
        (changed(r#""items":["#, r#""items":[7,"#), "damaged"),
        (
            changed(
                r#""items":["#,
                r#""items":[{"format":"shell.keeping","version":1,"data":{}},"#,
            ),
            "the same item twice",
        ),
        (" ".repeat(MAX_BACKUP_BYTES) + BACKUP, "larger than 32 MB"),
    ];
    for (file, cause) in cases {
        let message = saves::import(&file).unwrap_err().to_string();
        assert!(message.contains(cause), "{message:?} should say {cause:?}");
    }
}

#[test]
fn damage_in_storage_is_carried_along_and_does_not_spoil_a_backup() {
    let good = ("shell.appearance", r#"{"format":"shell.appearance","version":1,"data":{}}"#);
    let bad = [
        ("whist.stats", "{oops"),
        ("tricks.game", r#"{"format":"tricks.game","version":1,"data":7}"#),
        ("patio.project", good.1),
    ];
    let file = saves::export(contents(&[bad[0], good, bad[1], bad[2]]), date("2026-12-25"));
    let restored = saves::import(&file).unwrap().contents;
    let (mut unreadable, sound): (Vec<_>, Vec<_>) =
        restored.into_iter().partition(|(key, _)| key.starts_with(keys::SET_ASIDE));
    assert_eq!(Contents::from_iter(sound), contents(&[good]));
    unreadable.reverse();
    assert_eq!(Vec::from_iter(unreadable.iter().map(|it| &it.1)), bad.map(|it| it.1));
}

#[test]
fn a_newer_versions_data_is_exported_for_that_version_to_import() {
    let newer = r#"{"format":"tricks.game","version":2,"data":[]}"#;
    let file = saves::export(contents(&[("tricks.game", newer)]), date("2026-12-25"));
    assert!(file.contains(&format!(r#""items":[{newer}]"#)));
}

#[test]
fn the_home_page_hears_of_what_is_under_way() {
    let today = date("2026-12-25");
    let lines = saves::progress(saves::import(BACKUP).unwrap().contents, today).under_way;
    let lines: Vec<_> = lines.iter().map(|(route, line)| format!("{route}: {line}")).collect();
    assert_eq!(
        lines,
        [
            "wordle: Cheating host, own list: on guess 2",
            "words: Hunt: 3 words, score 15",
            "patio: Back garden, 11 ft × 14 ft",
            "tricks: Round 2, hearts are trumps",
            "whist: Daily deal, trick 2"
        ]
    );
    assert_eq!(
        saves::progress(contents(&[("tricks.game", "{oops")]), today),
        saves::Progress::default()
    );
}

#[test]
fn nobody_is_pestered() {
    let today = date("2026-12-25");
    let ago = |days: i32| Some(today.plus_days(-days));
    let reminder = |asked, backed_up, postponed| BackupReminder { asked, backed_up, postponed };
    // Then whether to ask for persistent storage, and whether a backup is due.
    let cases = [
        (reminder(None, None, None), true, false),
        (reminder(ago(0), None, None), false, true),
        (reminder(ago(6), ago(13), None), false, false),
        (reminder(ago(7), ago(14), None), true, true),
        (reminder(ago(7), ago(90), ago(13)), true, false),
        (reminder(ago(-400), ago(-400), None), true, true),
    ];
    for (reminder, ask, due) in cases {
        assert_eq!(
            (reminder.should_ask(today), reminder.backup_is_due(today)),
            (ask, due),
            "{reminder:?}"
        );
    }
}
