//! Rooms on the real server.

use serde_json::json;

use super::{Server, member::Member};

#[test]
fn moves_are_pushed_and_a_seat_survives_its_socket() {
    let server = Server::start(&[]);
    let (mut ann, mut bob) =
        (Member::enter(&server, "Ann", 'a', true), Member::enter(&server, "Bob", 'b', false));
    ann.act(
        1,
        0,
        json!({ "configure": { "mode": "race", "rules": { "rounds": 3 }, "clock": 600 } }),
    );
    ann.act(2, 0, json!({ "use_words": { "answers": ["PORCH"] } }));
    ann.act(3, 0, json!("start"));
    bob.until("/room/game/number", json!(1));
    bob.act(1, 1, json!({ "guess": "torch" }));
    let pushed = ann.until("/room/game/lanes/1/marks", json!(["_OOOO"]));
    assert!(!pushed.to_string().contains("ORCH"));

    drop(bob);
    ann.until("/room/members/1/presence", json!("away"));
    let mut bob = Member::enter(&server, "Bob", 'b', false);
    bob.send(json!({ "act": "nonsense" }));
    bob.until("/error/code", json!("malformed"));
    bob.act(2, 1, json!({ "guess": "porch" }));
    ann.act(4, 1, json!("give_up"));
    for member in [&mut ann, &mut bob] {
        let end = member.until("/room/game/over", json!(true));
        assert_eq!(end["room"]["game"]["players"][1]["placing"], "won");
        assert_eq!(end["room"]["game"]["lanes"][1]["guesses"], json!(["TORCH", "PORCH"]));
    }
}

#[test]
fn the_server_runs_the_clock_unasked() {
    let server = Server::start(&[]);
    let (mut ann, _bob) =
        (Member::enter(&server, "Ann", 'a', true), Member::enter(&server, "Bob", 'b', false));
    ann.act(1, 0, json!({ "configure": { "clock": 1 } }));
    ann.act(2, 0, json!("start"));
    let end = ann.until("/room/game/over", json!(true));
    assert_eq!(end["room"]["game"]["players"][0]["status"], "out_of_time");
}
