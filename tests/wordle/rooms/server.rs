//! Rooms on the real `veranda serve`, in the JSON that the protocol promises.

use std::net::TcpStream;

use serde_json::{Value, json};
use tungstenite::{Message, WebSocket};

use crate::common::Server;

struct Member(WebSocket<TcpStream>);

impl Member {
    fn enter(server: &Server, name: &str, key: char, create: bool) -> Self {
        let url = format!("ws://{}/ws/rooms?code=KTMRBX", server.address);
        let mut member = Self(tungstenite::client(url, server.stream()).expect("it connects").0);
        let key = key.to_string().repeat(32);
        member.send(
            json!({ "enter": { "code": "KTMRBX", "key": key, "name": name, "create": create } }),
        );
        member.until("/room/code", json!("KTMRBX"));
        member
    }

    fn send(&mut self, body: Value) {
        let text = json!({ "v": 1, "id": 1, "body": body }).to_string();
        self.0.send(text.into()).expect("the socket is open");
    }

    fn act(&mut self, seq: u32, game: u32, action: Value) {
        self.send(json!({ "act": { "seq": seq, "game": game, "action": action } }));
    }

    /// The first message whose body has this value at this place.
    fn until(&mut self, pointer: &str, wanted: Value) -> Value {
        loop {
            let Message::Text(text) = self.0.read().expect("the message comes") else { continue };
            let body = serde_json::from_str::<Value>(&text).expect("it is JSON")["body"].take();
            if body.pointer(pointer) == Some(&wanted) {
                return body;
            }
        }
    }
}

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
