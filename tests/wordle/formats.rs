//! What a browser stored with the first release must open for ever. Add fixtures; never edit one.

use serde_json::json;
use veranda::games::{
    common::stored::{self, Stored},
    wordle::{
        Host, Layout,
        player::{Category, Games, OwnLists, Settings, Slot, Stats},
    },
};

use crate::{
    common::project_file,
    referee::{Desk, guess, resume},
    words,
};

fn fixture(name: &str) -> String {
    let path = project_file(&format!("tests/cases/wordle/formats/{name}"));
    std::fs::read_to_string(path).expect("the fixture is readable")
}

fn open<T: Stored>() -> T {
    stored::read(&fixture(&format!("{}.v1.json", T::FORMAT))).expect("the fixture opens")
}

#[test]
fn settings_and_lists_open() {
    let settings: Settings = open();
    assert_eq!((settings.host, settings.layout), (Host::Cheating, Layout::Dvorak));
    assert_eq!(settings.words(&open::<OwnLists>()).answers, Some(words("CYNIC PANIC HELLO")));
}

#[test]
fn statistics_open() {
    let tally = open::<Stats>().tally(Category::DAILY, "2026-03-08".parse().unwrap());
    assert_eq!((tally.played, tally.streak, tally.best[0].guesses), (1, 1, 2));
}

#[test]
fn a_game_and_the_workers_save_inside_it_play_on() {
    let games: Games = open();
    let reply = json!({ "game": games.get(&Slot::Unlimited).unwrap().game });
    let mut desk = Desk::personal();
    assert_eq!(desk.ask(resume(&reply))["game"]["board"], reply["game"]["board"]);
    let next = desk.play(&reply, guess("CYNIC"));
    assert_eq!(next["game"]["board"]["rows"][1]["marks"], "__OOO");
}

#[test]
fn a_challenge_link_opens() {
    let mut desk = Desk::personal();
    let code = fixture("wordle.challenge.v1.txt");
    let game = desk.start(json!({ "challenge": { "code": code.trim() } }));
    assert_eq!(desk.play(&game, guess("VERANDA"))["game"]["board"]["outcome"]["won"], true);
}
