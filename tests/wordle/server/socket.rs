use serde_json::json;
use tungstenite::Message;

use super::Server;
use crate::referee::{code, cynic, guess, play, resume};

#[test]
fn a_game_outlives_its_connection_and_a_resent_guess_counts_once() {
    let server = Server::start(&[]);
    let mut client = server.connect();
    let start = client.ask(json!({ "start": cynic("honest") }));
    let first = client.ask(play(&start, guess("CANDY")));
    assert!(!format!("{start}{first}").contains("CYNIC") && first["game"]["save"].is_null());
    drop(client);

    let mut client = server.connect();
    assert_eq!(code(&client.ask(play(&start, guess("CANDY")))), "repeated");
    assert_eq!(client.ask(resume(&start)), first);
    let end = client.ask(play(&first, guess("CYNIC")));
    assert_eq!(end["game"]["board"]["outcome"], json!({ "won": true, "answer": "CYNIC" }));
    assert_eq!(end["game"]["turn"], 2);
}

#[test]
fn bad_messages_get_typed_errors_and_leave_the_game_alone() {
    let server = Server::start(&[]);
    let mut client = server.connect();
    let start = json!({ "v": 1, "id": 900, "body": { "start": cynic("honest") } }).to_string();
    let game = client.send(start.as_str());
    for (message, expected) in [
        (Message::text(start), "repeated"),
        (Message::text("CANDY"), "malformed"),
        (Message::text("[".repeat(10_000)), "malformed"),
        (Message::text(r#"{"v":1,"id":1}"#), "malformed"),
        (Message::text(r#"{"v":9,"id":1,"body":{}}"#), "unsupported_version"),
        (Message::binary(vec![1, 2, 3]), "malformed"),
        (Message::text(" ".repeat(256 * 1024 + 1)), "too_large"),
    ] {
        assert_eq!(code(&client.send(message)), expected);
    }
    assert_eq!(client.ask(resume(&game)), game);
}

#[test]
fn a_frame_that_cannot_be_read_ends_only_its_connection() {
    use std::io::Write;

    let server = Server::start(&[]);
    // Only the head of a text frame of 16 MiB: the server must not wait for the rest.
    let huge: &[u8] = &[0x81, 0xFF, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0];
    let not_utf8: &[u8] = &[0x81, 0x81, 0, 0, 0, 0, 0xFF];
    for (frame, expected) in [(huge, "too_large"), (not_utf8, "malformed")] {
        let mut client = server.connect();
        let game = client.ask(json!({ "start": cynic("honest") }));
        client.socket.get_mut().write_all(frame).unwrap();
        assert_eq!(code(&client.reply()), expected);
        assert!(client.socket.read().unwrap().is_close());
        assert_eq!(server.connect().ask(resume(&game)), game);
    }
}

#[test]
fn only_a_few_sockets_keep_the_buffer_of_a_message_that_was_too_large() {
    let server = Server::start(&[]);
    let mut clients: Vec<_> = (0..5).map(|_| server.connect()).collect();
    for client in &mut clients {
        assert_eq!(code(&client.send(" ".repeat(1_000_000))), "too_large");
    }
    assert!(clients[4].socket.read().unwrap().is_close());
    assert_eq!(code(&clients[3].ask(json!({ "start": cynic("honest") }))), "no error");
}

#[test]
fn the_longest_list_fits_in_a_message() {
    let words = json!({ "length": 8, "answers": vec!["VERANDAS"; 20_000] });
    let server = Server::start(&[]);
    let reply = server.connect().ask(json!({ "start": { "random": { "words": words } } }));
    assert_eq!(reply["game"]["board"]["length"], 8);
}

#[test]
fn a_game_answers_only_to_its_own_token() {
    let server = Server::start(&[]);
    let (mut owner, mut other) = (server.connect(), server.connect());
    let game = owner.ask(json!({ "start": cynic("honest") }));
    let mut second = other.ask(json!({ "start": cynic("honest") }));
    other.ask(play(&second, json!("resign")));

    let token = |game: &serde_json::Value| {
        u128::from_str_radix(game["game"]["token"].as_str().unwrap(), 16).unwrap()
    };
    assert!((token(&game) ^ token(&second)).count_ones() > 20);
    second["game"]["token"] = format!("{:032x}", token(&game) ^ 1).into();
    assert_eq!(code(&other.ask(play(&second, json!("resign")))), "unknown_game");
    assert_eq!(owner.ask(resume(&game)), game);
}

#[test]
fn a_flood_is_refused_without_slowing_others() {
    let server = Server::start(&[]);
    let mut flooder = server.connect();
    (0..500).for_each(|_| flooder.socket.write(Message::text("{}")).unwrap());
    flooder.socket.flush().unwrap();
    let replies: Vec<_> = (0..500).map(|_| flooder.reply()).collect();
    assert!(replies[..100].iter().all(|reply| code(reply) == "malformed"));
    assert!(replies.iter().any(|reply| code(reply) == "rate_limited"));
    assert_eq!(code(&server.connect().ask(json!({ "start": cynic("honest") }))), "no error");
}

#[test]
fn pages_of_other_origins_need_permission() {
    let server = Server::start(&["--allow-origin", "https://Friend.example/veranda/"]);
    let from = |origin: &str| server.connect_with(&[("origin", origin)]).err();
    assert_eq!(from(&format!("http://{}", server.address)), None);
    assert_eq!(from("https://friend.example"), None);
    for origin in ["http://friend.example", "https://friend.example.org", "null"] {
        assert_eq!(from(origin), Some(403), "{origin}");
    }
    let open = Server::start(&["--allow-origin", "*"]);
    assert!(open.connect_with(&[("origin", "https://any.example")]).is_ok());
}

#[test]
fn connections_and_games_are_limited() {
    let server = Server::start(&["--max-connections", "1", "--max-games", "1"]);
    let mut client = server.connect();
    assert_eq!(server.connect_with(&[]).err(), Some(503));
    let game = client.ask(json!({ "start": cynic("honest") }));
    assert_eq!(code(&client.ask(json!({ "start": cynic("honest") }))), "server_full");
    assert_eq!(client.ask(json!({ "leave": { "token": game["game"]["token"] } })), "left");
    assert_eq!(code(&client.ask(json!({ "start": cynic("honest") }))), "no error");
}

#[test]
fn behind_a_proxy_each_address_has_its_own_share() {
    let server = Server::start(&["--trust-proxy"]);
    let from = |list: &str| server.connect_with(&[("x-forwarded-for", list)]);
    let _held: Vec<_> = (0..200).map(|_| from("192.0.2.1").unwrap()).collect();
    assert_eq!(from("192.0.2.2, 192.0.2.1").err(), Some(503));
    assert!(from("192.0.2.2").is_ok());
}

#[cfg(unix)]
#[test]
fn a_signal_closes_each_socket_and_exits_cleanly() {
    let mut server = Server::start(&[]);
    let mut client = server.connect();
    client.ask(json!({ "start": cynic("honest") }));
    server.stop("TERM");
    let Ok(Message::Close(Some(frame))) = client.socket.read() else { panic!("no close frame") };
    assert_eq!(u16::from(frame.code), 1001);
}
