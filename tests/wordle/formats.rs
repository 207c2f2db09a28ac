//! What a browser stored with the first release must open for ever. Add fixtures; never edit one.

use serde_json::json;
use veranda::games::{
    common::{shelf::Shelf, stored},
    saves,
    wordle::{
        Host, Language, Layout,
        coach::Worksheet,
        player::{Category, ChosenList, OwnLists, Played, Settings, Stats},
        protocol::{Envelope, Fault, Reply},
    },
};

use crate::{
    common::{
        released, shelf,
        transcript::{self, Step},
    },
    referee::{Desk, guess, resume},
    words,
};

fn fixture(name: &str) -> String {
    released::fixture("wordle", name)
}

fn open() -> Shelf {
    let formats = ["settings", "lists", "stats", "games"];
    shelf::migrated(&formats.map(|name| fixture(&format!("wordle.{name}.v1.json"))))
}

#[test]
fn settings_and_lists_open() {
    let shelf = open();
    let (settings, lists) = (shelf.setting::<Settings>(), OwnLists::on(&shelf));
    assert_eq!((settings.host, settings.layout), (Host::Cheating, Layout::Dvorak));
    let chosen = lists.get(shelf.setting::<ChosenList>().0.as_ref());
    assert_eq!(settings.words(chosen).answers, Some(words("CYNIC PANIC HELLO")));
    assert_eq!(chosen.unwrap().name, "Class 4");
}

#[test]
fn statistics_open() {
    let tally = open()
        .record::<Stats>()
        .tally(Category::daily(Language::ENGLISH), "2026-03-08".parse().unwrap());
    assert_eq!((tally.played, tally.streak, tally.best[0].guesses), (1, 1, 2));
}

#[test]
fn a_game_and_the_workers_save_inside_it_play_on() {
    let played = open().current::<Played>().unwrap().game::<Played>().unwrap();
    let reply = json!({ "game": played.game });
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
        let why = saves::place(&good.replace(from, to)).unwrap_err().to_string();
        assert!(why.contains("the rows do not fit the board"), "{why}");
    }
    let bars = format!(r#""wins":[{}"#, "0,".repeat(30));
    assert!(
        stored::read::<Stats>(&fixture("wordle.stats.v1.json").replace(r#""wins":["#, &bars))
            .is_err()
    );
}

#[test]
fn the_solver_opens_with_its_list() {
    let lists = fixture("wordle.lists.v1.json").replace(r#""id":1"#, r#""id":3"#);
    let shelf = shelf::migrated(&[fixture("solver-1.json"), lists]);
    let sheet = &shelf::games::<Worksheet>(&shelf)[0];
    assert_eq!(
        (sheet.rows().len(), sheet.host, sheet.rules.rounds.limit()),
        (1, Host::Absurdle, Some(8))
    );
    assert_eq!(OwnLists::on(&shelf).get(sheet.list.as_ref()).unwrap().name, "Class 4");
}
