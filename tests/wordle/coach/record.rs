//! Skill and luck over many games, and practice.

use serde_json::{Value, json};
use veranda::games::{
    common::{
        Game, Id,
        shelf::Shelf,
        storage::{Contents, keys},
    },
    saves,
    wordle::{
        Alphabet, Language, Mark,
        coach::{
            Answers, Averages, Exercise, SheetAction, SkillRecord, Unreviewed, Verdict, Worksheet,
        },
        player::OwnLists,
    },
};

use super::{
    lessons::{TRAP, review},
    rows,
};
use crate::{
    common::{
        released,
        shelf::{self, now},
    },
    player::Browser,
    referee::guess,
    word, words,
};

fn play(browser: &mut Browser, puzzle: Value, moves: &str) {
    let action = |text| if ["hint", "resign"].contains(&text) { json!(text) } else { guess(text) };
    browser.play("2026-03-08", puzzle, &Vec::from_iter(moves.split_whitespace().map(action)));
}

fn hatch(host: &str) -> Value {
    json!({ "random": { "host": host, "words": { "answers": ["HATCH"] } } })
}

fn guesses(game: &Unreviewed) -> String {
    Vec::from_iter(game.rows.iter().map(|row| row.guess.to_string())).join(" ")
}

/// Plays for HATCH, and counts the reviews that the six rhymes give, the latest game's first.
fn after(games: &[&str]) -> Shelf {
    let mut browser = Browser::default();
    OwnLists::add(&browser.shelf, "one.txt", words("HATCH"), now()).expect("it is short");
    games.iter().for_each(|moves| play(&mut browser, hatch("honest"), moves));
    for game in Unreviewed::on(&browser.shelf) {
        let outcome = game.outcome(&review(6, "HATCH", &guesses(&game)));
        // Two tabs may review the same game.
        (0..2).for_each(|_| browser.shelf.count(&outcome, now()));
    }
    Shelf::in_memory(browser.shelf.storage().contents())
}

fn exercises(shelf: &Shelf) -> Vec<Exercise> {
    shelf.record::<SkillRecord>().exercises(&OwnLists::on(shelf), 2)
}

fn sheet(marked: &str) -> Worksheet {
    let mut sheet = Worksheet::default();
    for (index, row) in rows(marked).into_iter().enumerate() {
        sheet.add(&row.guess.to_string(), &Alphabet::default()).expect("a guess");
        for (place, mark) in row.marks.as_slice().iter().enumerate() {
            while sheet.rows()[index].marks.as_slice()[place] != *mark {
                sheet.cycle(index, place);
            }
        }
    }
    sheet
}

#[test]
fn only_finished_games_without_hints_against_an_honest_host_are_reviewed() {
    let mut browser = Browser::default();
    for (host, moves) in [
        ("honest", "BLIMP HATCH"),
        ("honest", "FUZZY resign"),
        ("honest", "resign"),
        ("honest", "CRANE"),
        ("honest", "SLOTH hint HATCH"),
        ("absurdle", "ADIEU HATCH"),
    ] {
        play(&mut browser, hatch(host), moves);
    }
    let waiting = Unreviewed::on(&browser.shelf);
    assert_eq!(Vec::from_iter(waiting.iter().map(guesses)), ["FUZZY", "BLIMP HATCH"]);
}

#[test]
fn a_challenge_is_reviewed_as_a_game_of_any_word() {
    let mut browser = Browser::default();
    let reply = browser.desk.ask(json!({ "challenge": { "word": "SUSHI" } }));
    play(&mut browser, json!({ "challenge": { "code": reply["challenge"]["code"] } }), "SUSHI");
    assert_eq!(Unreviewed::on(&browser.shelf)[0].answers, Answers::Any(Language::ENGLISH));
}

#[test]
fn a_game_in_the_solver_counts_once_when_it_is_over_and_its_marks_agree() {
    let shelf = shelf::empty();
    for marked in [
        "BLIMP _____ HATCH OOOOO",
        "BLIMP _____ HATCH OOOOO HATCH OOOOO",
        "CRANE ?_?__",
        "BATCH O____ HATCH OOOOO",
    ] {
        shelf.keep(&Id::own(now().seed), "", sheet(marked), now());
    }
    let [game] = &Unreviewed::on(&shelf)[..] else { panic!("one game is over") };
    assert_eq!(
        (guesses(game).as_str(), &game.answers),
        ("BLIMP HATCH", &Answers::Any(Language::ENGLISH))
    );
}

#[test]
fn the_record_has_each_game_once_in_the_order_of_play_and_by_opener() {
    let shelf = after(&["BLIMP HATCH", "FUZZY BLIMP HATCH", "BLIMP CATCH HATCH"]);
    let record = shelf.record::<SkillRecord>();
    let scores: Vec<_> = record.games().iter().map(|it| (it.skill, it.luck)).collect();
    // BLIMP's luck is 17, and the even chance after it gives 75 or 25. FUZZY has no skill.
    assert_eq!(scores, [(100, Some(46)), (66, Some(46)), (100, Some(21))]);
    let averages = |games, skill, luck| Averages { games, skill: Some(skill), luck: Some(luck) };
    assert_eq!(Averages::of(record.games()), averages(3, 88, 37));
    assert_eq!(
        record.by_opener(5),
        [(word("BLIMP"), averages(2, 100, 33)), (word("FUZZY"), averages(1, 66, 46))]
    );
    assert_eq!(Unreviewed::on(&shelf), []);
}

#[test]
fn the_costliest_positions_are_offered_until_they_are_put_right() {
    let shelf = after(&["FUZZY BATCH HATCH", "BLIMP FUZZY HATCH", "FUZZY BLIMP HATCH"]);
    let offered = exercises(&shelf);
    let mistakes = offered.iter().map(|it| (it.mistake.rows.clone(), it.mistake.guess));
    assert_eq!(
        Vec::from_iter(mistakes),
        [(rows("BLIMP _____"), word("FUZZY")), (rows("FUZZY _____"), word("BATCH"))]
    );
    assert_eq!(offered[0].guess("cat").unwrap_err().0, "A guess has 5 letters.");

    let verdict = |guesses| -> Verdict { review(6, "HATCH", guesses).remove(1) };
    assert_eq!(offered[0].outcome(&verdict("BLIMP MATCH")), None);
    shelf.count(&offered[0].outcome(&verdict("BLIMP CATCH")).unwrap(), now());
    assert_eq!(exercises(&shelf), offered[1..]);
    shelf.delete(OwnLists::KIND, &Id::of(&words("HATCH")));
    assert_eq!(exercises(&shelf), []);
}

#[test]
fn a_stored_record_opens() {
    let text = released::fixture("wordle", "shelf.results.skill.v1.json");
    let key = keys::results("wordle.skill");
    assert_eq!(saves::place(&text).unwrap().0, key);
    let shelf = Shelf::in_memory(Contents::from([(key, text)]));
    OwnLists::add(&shelf, "trap.txt", words(TRAP), now()).unwrap();
    let record = shelf.record::<SkillRecord>();
    assert_eq!(
        Averages::of(record.games()),
        Averages { games: 4, skill: Some(70), luck: Some(40) }
    );
    let offered = record.exercises(&OwnLists::on(&shelf), 5);
    let lists: Vec<_> = offered.iter().map(|it| it.answers.name(false)).collect();
    assert_eq!(lists, ["the whole dictionary", "the built-in list"]);
    assert_eq!(offered[1].guess("sloth").unwrap_err().0, "Letter 1 must be C.");
}

#[test]
fn a_sheet_keeps_its_choice_of_list_and_of_names() {
    let text = released::fixture("wordle", "wordle.worksheet.options.json");
    let stored: Worksheet = veranda::games::common::stored::read(&text).unwrap();
    let set = |sheet: Worksheet, action| sheet.apply(action).unwrap();
    let plain = sheet("CRANE O_?__");
    assert_eq!((plain.is_built_in(), plain.colour_names), (false, false));
    assert_eq!(
        set(set(plain, SheetAction::SetList(None)), SheetAction::SetColourNames(true)),
        stored
    );
    assert!(stored.blank().colour_names);
    let names = [Mark::Hit, Mark::Present, Mark::Miss].map(Mark::colour);
    assert_eq!(names, ["green", "yellow", "grey"]);
    assert!(!set(stored, SheetAction::SetAnyWord).is_built_in());
}
