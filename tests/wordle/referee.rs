use proptest::{collection::vec, prelude::*, sample::select};
use serde_json::{Value, json};
use veranda::games::room::{Context, Load};
use veranda::games::wordle::{
    Language, Library, Limits, ListFile, Referee,
    protocol::{Envelope, Fault, Reply, Request},
};

use crate::{LIBRARY, common::seeded};

/// A referee behind its wire format, with a clock that the test moves.
pub struct Desk {
    referee: Referee,
    context: Context,
}

impl Desk {
    pub fn personal() -> Self {
        Self::new(Referee::personal())
    }

    fn new(referee: Referee) -> Self {
        Self { referee, context: Context { now: 0, entropy: [0; 3], client: None } }
    }

    pub fn send(&mut self, text: &str) -> Value {
        self.context.entropy = self.context.entropy.map(|part| part + 1);
        let Envelope { id, body } = Envelope::<Result<Request, Fault>>::decode(text);
        let reply = body.and_then(|request| self.referee.handle(&request, &LIBRARY, self.context));
        let text = Envelope { id, body: reply.unwrap_or_else(Reply::Error) }.encode();
        serde_json::from_str(&text).expect("a reply is JSON")
    }

    pub fn ask(&mut self, body: Value) -> Value {
        self.send(&json!({ "v": 1, "id": 1, "body": body }).to_string())["body"].take()
    }

    pub fn start(&mut self, puzzle: Value) -> Value {
        self.ask(json!({ "start": puzzle }))
    }

    pub fn play(&mut self, reply: &Value, action: Value) -> Value {
        self.ask(play(reply, action))
    }
}

/// The request for the next move of the game in `reply`.
pub fn play(reply: &Value, action: Value) -> Value {
    let game = &reply["game"];
    json!({ "play": { "token": game["token"], "turn": game["turn"], "action": action } })
}

pub fn resume(reply: &Value) -> Value {
    json!({ "resume": { "token": reply["game"]["token"], "save": reply["game"]["save"] } })
}

pub fn guess(word: &str) -> Value {
    json!({ "guess": word })
}

/// A game whose only possible answer is CYNIC.
pub fn cynic(host: &str) -> Value {
    json!({ "random": { "host": host, "words": { "answers": ["CYNIC"] } } })
}

pub fn code(reply: &Value) -> &str {
    reply["error"]["code"].as_str().unwrap_or("no error")
}

#[test]
fn the_wire_format_is_as_documented() {
    let mut desk = Desk::new(Referee::shared(Limits::default()));
    let game = desk.start(cynic("honest"));
    let request = json!({ "v": 1, "id": 2, "body": play(&game, guess("candy")) });
    let board = json!({
        "length": 5,
        "host": "honest",
        "rules": { "rounds": 6, "strictness": "normal" },
        "rows": [{ "guess": "CANDY", "marks": "O_O_?" }],
        "outcome": null,
    });
    let token = "00000000000000010000000000000001";
    let game = json!({ "token": token, "turn": 1, "board": board, "undone": false });
    assert_eq!(
        desk.send(&request.to_string()),
        json!({ "v": 1, "id": 2, "body": { "game": game } })
    );
}

#[test]
fn bad_set_ups_get_typed_errors() {
    let mut desk = Desk::personal();
    let words = |words: Value| json!({ "random": { "words": words } });
    for (puzzle, expected) in [
        (json!({ "random": { "rules": { "rounds": 0 } } }), "malformed"),
        (json!({ "random": { "host": "kind" } }), "malformed"),
        (words(json!({ "answers": ["C4NDY"] })), "malformed"),
        (words(json!({ "length": 9 })), "bad_setup"),
        (words(json!({ "answers": [] })), "bad_setup"),
        (words(json!({ "answers": ["CANDY", "CANDLE"] })), "bad_setup"),
        (words(json!({ "answers": vec!["CANDY"; 20_001] })), "too_large"),
        (json!({ "daily": { "date": "2025-12-31" } }), "bad_setup"),
        (json!({ "daily": { "date": "2027-02-30" } }), "malformed"),
        (json!({ "challenge": { "code": "CANDY" } }), "bad_setup"),
    ] {
        assert_eq!(code(&desk.start(puzzle.clone())), expected, "{:.80}", puzzle.to_string());
    }
    assert_eq!(code(&desk.send(r#"{"v":2,"id":1,"body":"new"}"#)["body"]), "unsupported_version");
}

#[test]
fn a_move_sent_twice_or_out_of_turn_costs_no_round() {
    let mut desk = Desk::personal();
    let start = desk.start(cynic("honest"));
    let first = desk.play(&start, guess("CANDY"));
    assert_eq!(code(&desk.play(&start, guess("CANDY"))), "repeated");
    assert_eq!(code(&desk.play(&start, guess("CRANE"))), "out_of_turn");
    for (action, expected) in [
        (guess("ZZZZZ"), "not_in_list"),
        (guess("CAT"), "bad_word"),
        (json!("undo"), "not_allowed"),
        (json!({ "accuse": true }), "not_allowed"),
        (json!({ "relax": "hard" }), "not_allowed"),
    ] {
        assert_eq!(code(&desk.play(&first, action)), expected);
    }
    assert_eq!(desk.ask(json!({ "resume": { "token": start["game"]["token"] } })), first);
}

#[test]
fn a_save_resumes_in_a_new_referee_with_hard_mode_intact() {
    let mut desk = Desk::personal();
    let words = json!({ "answers": ["CYNIC"], "any_letters": true });
    let game =
        desk.start(json!({ "random": { "rules": { "strictness": "hard" }, "words": words } }));
    let game = desk.play(&game, guess("CECUM"));

    let mut desk = Desk::personal();
    assert_eq!(desk.ask(resume(&game)), game);
    assert_eq!(desk.play(&game, guess("CANDY"))["error"]["message"], "The guess needs two Cs.");
    assert_eq!(
        code(&Desk::new(Referee::shared(Limits::default())).ask(resume(&game))),
        "not_allowed"
    );
}

#[test]
fn a_save_opens_after_the_lists_have_changed() {
    let mut desk = Desk::personal();
    let game = desk.start(json!({ "random": { "host": "absurdle" } }));
    let game = desk.play(&game, guess("CRANE"));
    let request: Request = serde_json::from_value(resume(&game)).unwrap();

    let (mut referee, mut library) = (Referee::personal(), Library::default());
    let mut fetched = Vec::new();
    let reply = loop {
        match referee.handle(&request, &library, desk.context) {
            Ok(reply) => break reply,
            Err(fault) => fetched.push(ListFile::at(&fault.missing.unwrap()).unwrap()),
        }
        library.add(fetched[fetched.len() - 1], "crane\n").unwrap();
    };
    assert_eq!(
        fetched,
        [ListFile::Answers(Language::ENGLISH, 5), ListFile::Guesses(Language::ENGLISH, 5)]
    );
    assert_eq!(serde_json::to_value(reply).unwrap(), game);
    assert!(library.add(ListFile::Answers(Language::ENGLISH, 6), "<html>Sign in</html>").is_err());
}

#[test]
fn mystery_tells_the_truth_only_after_the_call() {
    let mut desk = Desk::personal();
    let game = desk.start(cynic("mystery"));
    assert_eq!(code(&desk.play(&game, json!({ "accuse": true }))), "not_allowed");
    let over = desk.play(&game, guess("CYNIC"));
    assert!(!over.to_string().contains("cheat"));
    let called = desk.play(&over, json!({ "accuse": true }));
    assert!(called["game"]["verdict"]["cheated"].is_boolean());
    assert_eq!(code(&desk.play(&called, json!({ "accuse": false }))), "not_allowed");
}

#[test]
fn a_challenge_carries_any_word_and_its_rounds() {
    let mut desk = Desk::personal();
    for (word, in_dictionary) in [("candle", true), ("xqzvwk", false)] {
        let made = desk.ask(json!({ "challenge": { "word": word, "rounds": 3 } }));
        assert_eq!(made["challenge"]["in_dictionary"], in_dictionary);
        assert!(!made.to_string().to_lowercase().contains(word));
        let game = desk.start(json!({ "challenge": { "code": made["challenge"]["code"] } }));
        assert_eq!(game["game"]["board"]["rules"]["rounds"], 3);
        assert_eq!(code(&desk.play(&game, guess("ZZZZZZ"))) == "not_in_list", in_dictionary);
        let game = desk.start(json!({ "challenge": { "code": made["challenge"]["code"] } }));
        assert_eq!(desk.play(&game, guess(word))["game"]["board"]["outcome"]["won"], true);
    }
}

#[test]
fn a_shared_referee_bounds_games_lists_and_idle_time() {
    let limits = Limits {
        total: Load { count: 3, bulk: 100 },
        per_client: Load { count: 2, bulk: 200 },
        ..Limits::default()
    };
    let mut desk = Desk::new(Referee::shared(limits));
    desk.context.client = Some(1);
    let (open, won) = (desk.start(cynic("honest")), desk.start(cynic("honest")));
    desk.play(&won, guess("CYNIC"));
    assert_eq!(code(&desk.start(cynic("honest"))), "server_full");

    desk.context.client = Some(2);
    let long = json!({ "random": { "words": { "answers": vec!["CANDY"; 101] } } });
    assert_eq!(code(&desk.start(long)), "server_full");
    assert_eq!(code(&desk.start(cynic("honest"))), "no error");
    assert_eq!(code(&desk.start(cynic("honest"))), "server_full");

    desk.context.now = limits.finished_seconds;
    assert_eq!(code(&desk.ask(resume(&won))), "unknown_game");
    assert_eq!(desk.ask(resume(&open)), open);
    desk.referee.expire(desk.context.now);
    assert_eq!(code(&desk.start(cynic("honest"))), "no error");

    desk.context.now += limits.idle_seconds;
    assert_eq!(code(&desk.ask(resume(&open))), "unknown_game");
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn no_reply_names_the_answer_before_the_end(
        host in select(vec!["honest", "cheating", "absurdle", "mystery"]),
        guesses in vec(select(vec!["TARSE", "SOARE", "ROATE", "ZZZZZ", "CAT"]), 0..6),
        seed: u32,
    ) {
        let mut desk = Desk::personal();
        desk.context.entropy = [seed.into(); 3];
        let mut game = desk.start(json!({ "random": { "host": host } }));
        let mut heard = game.to_string();
        for word in guesses {
            let reply = desk.play(&game, guess(word));
            heard += &reply.to_string();
            if code(&reply) == "no error" {
                game = reply;
            }
        }
        let end = desk.play(&game, json!("resign"));
        let answer = end["game"]["board"]["outcome"]["answer"].as_str().unwrap();
        prop_assert!(!heard.contains(answer));
    }

    #[test]
    fn a_damaged_message_gets_a_reply_and_no_panic(cut in 0..130_usize, noise in "\\PC{0,3}") {
        let mut desk = Desk::personal();
        let game = desk.start(cynic("cheating"));
        let text = json!({ "v": 1, "id": 2, "body": play(&game, guess("CANDY")) }).to_string();
        let cut = cut.min(text.len() - 1);
        let reply = desk.send(&format!("{}{noise}{}", &text[..cut], &text[cut + 1..]));
        prop_assert!(reply["body"]["error"].is_object() || reply["body"]["game"]["turn"] == 1);
    }
}
