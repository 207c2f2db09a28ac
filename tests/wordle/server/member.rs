//! A member of a room, in the JSON that the protocol promises.

use std::{net::TcpStream, time::Duration};

use serde_json::{Value, json};
use tungstenite::{Message, WebSocket};

use crate::common::Server;

pub struct Member(WebSocket<TcpStream>);

impl Member {
    pub fn enter(server: &Server, name: &str, key: char, create: bool) -> Self {
        Self::enter_at(&server.address, "KTMRBX", name, key, create).expect("it connects")
    }

    /// `None` if no WebSocket opens.
    pub fn enter_at(
        address: &str,
        code: &str,
        name: &str,
        key: char,
        create: bool,
    ) -> Option<Self> {
        let stream = TcpStream::connect(address).ok()?;
        stream.set_read_timeout(Some(Duration::from_secs(30))).ok()?;
        let url = format!("ws://{address}/ws/rooms?code={code}");
        let mut member = Self(tungstenite::client(url, stream).ok()?.0);
        let key = key.to_string().repeat(32);
        member
            .send(json!({ "enter": { "code": code, "key": key, "name": name, "create": create } }));
        let reply = member.next().expect("it is answered");
        assert_eq!(reply["room"]["code"], code, "{reply}");
        Some(member)
    }

    pub fn send(&mut self, body: Value) {
        let text = json!({ "v": 1, "id": 1, "body": body }).to_string();
        self.0.send(text.into()).expect("the socket is open");
    }

    pub fn act(&mut self, seq: u32, game: u32, action: Value) {
        self.send(json!({ "act": { "seq": seq, "game": game, "action": action } }));
    }

    /// The first message whose body has this value at this place.
    pub fn until(&mut self, pointer: &str, wanted: Value) -> Value {
        let found =
            std::iter::from_fn(|| self.next()).find(|it| it.pointer(pointer) == Some(&wanted));
        found.expect("the message comes")
    }

    /// The body of the next message. `None` once the socket has closed.
    fn next(&mut self) -> Option<Value> {
        loop {
            if let Message::Text(text) = self.0.read().ok()? {
                return Some(
                    serde_json::from_str::<Value>(&text).expect("it is JSON")["body"].take(),
                );
            }
        }
    }
}

/// Ann and Bob race to PORCH in a new room, and Bob has made a guess.
pub fn mid_game(address: &str, code: &str) -> [Member; 2] {
    let enter = |name, key, create| {
        Member::enter_at(address, code, name, key, create).expect("it connects")
    };
    let (mut ann, mut bob) = (enter("Ann", 'a', true), enter("Bob", 'b', false));
    ann.act(1, 0, json!({ "use_words": { "answers": ["PORCH"] } }));
    ann.act(2, 0, json!("start"));
    bob.until("/room/game/number", json!(1));
    bob.act(1, 1, json!({ "guess": "torch" }));
    bob.until("/room/you/seq", json!(1));
    [ann, bob]
}

/// The two of [`mid_game`] come back on new sockets. `None` if they cannot connect.
pub fn come_back(address: &str, code: &str) -> Option<[Member; 2]> {
    Some([
        Member::enter_at(address, code, "Ann", 'a', false)?,
        Member::enter_at(address, code, "Bob", 'b', false)?,
    ])
}

/// They finish that game, which must have Bob's first guess.
pub fn finish([mut ann, mut bob]: [Member; 2]) {
    bob.act(2, 1, json!({ "guess": "porch" }));
    ann.act(3, 1, json!("give_up"));
    let end = ann.until("/room/game/over", json!(true));
    assert_eq!(end["room"]["game"]["lanes"][1]["guesses"], json!(["TORCH", "PORCH"]));
}
