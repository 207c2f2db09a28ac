//! What a browser stored with the first release must open for ever. Add fixtures; never edit one.

use serde_json::json;
use veranda::games::{
    common::stored::{self, Stored},
    wordle::{
        Host, Layout,
        player::{Category, Games, OwnLists, Settings, Slot, Stats},
        protocol::{Envelope, Fault, Reply},
    },
};

use crate::{
    common::{
        released,
        transcript::{self, Step},
    },
    referee::{Desk, guess, resume},
    words,
};

fn fixture(name: &str) -> String {
    released::fixture("wordle", name)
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

#[test]
fn a_save_of_a_game_against_mystery_plays_on() {
    let (mut desk, save) = (Desk::personal(), fixture("wordle.save.v1.txt"));
    let game = desk.ask(json!({ "resume": { "token": "7".repeat(32), "save": save.trim() } }));
    let board = &game["game"]["board"];
    assert_eq!(board["rules"], json!({ "rounds": null, "strictness": "strict" }));
    assert_eq!((&board["host"], &board["rows"][0]["guess"]), (&json!("mystery"), &json!("ZZZZZZ")));
    assert_eq!(desk.play(&game, guess("AANDLE"))["game"]["board"]["rows"][1]["marks"], "_OOOOO");
}

#[test]
fn a_released_client_gets_the_replies_that_it_got() {
    let (mut desk, text) = (Desk::personal(), fixture("protocol.v1.txt"));
    let steps: Vec<Step> = transcript::steps(&text).collect();
    assert_eq!(steps.len(), text.lines().count());
    for pair in steps.chunks(2) {
        let &[Step::Send(_, request), Step::Hear(_, reply)] = pair else { panic!("{pair:?}") };
        released::assert_same_message(reply, &desk.send(request).to_string());
        Envelope::<Result<Reply, Fault>>::decode(reply).body.expect("the released reply reads");
    }
}

#[test]
fn a_board_that_cannot_be_drawn_is_refused_as_damaged() {
    let good = fixture("wordle.games.v1.json");
    for (from, to) in [
        (r#""board":{"length":5"#, r#""board":{"length":255"#),
        (r#""board":{"length":5"#, r#""board":{"length":6"#),
        (r#""marks":""#, r#""marks":"_"#),
    ] {
        let why = stored::read::<Games>(&good.replace(from, to)).unwrap_err().to_string();
        assert!(why.contains("the rows do not fit the board"), "{why}");
    }
    let bars = format!(r#""wins":[{}"#, "0,".repeat(30));
    assert!(
        stored::read::<Stats>(&fixture("wordle.stats.v1.json").replace(r#""wins":["#, &bars))
            .is_err()
    );
}

#[test]
fn a_new_list_gets_a_number_of_its_own() {
    let last = fixture("wordle.lists.v1.json").replace(r#""id":1"#, r#""id":4294967295"#);
    let mut lists: OwnLists = stored::read(&last).unwrap();
    assert!(lists.get(Some(u32::MAX)).is_some());
    let id = lists.add("new.txt", words("PORCH")).unwrap();
    assert_eq!(lists.get(Some(id)).unwrap().words, words("PORCH"));
}
