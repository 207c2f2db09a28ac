//! `--state FILE`.

use std::{fs, os::unix::fs::PermissionsExt, path::Path, time::Duration};

use serde_json::json;

use super::{
    Server, folder,
    member::{come_back, finish, mid_game},
};
use crate::{
    common::{released, veranda},
    referee::{code, cynic, guess, play, resume},
};

fn kept_aside(folder: &Path) -> Vec<Vec<u8>> {
    let paths = fs::read_dir(folder).expect("a folder").map(|entry| entry.expect("a file").path());
    let is_kept =
        |path: &std::path::PathBuf| path.to_string_lossy().contains("state.json.damaged-");
    paths.filter(is_kept).map(|path| fs::read(path).expect("it reads")).collect()
}

#[test]
fn games_and_rooms_outlive_a_restart_and_a_crash() {
    for (signal, seconds) in [("TERM", "3600"), ("KILL", "1")] {
        let file = folder(&format!("state-{signal}")).join("state.json");
        let options =
            ["--state", file.to_str().unwrap(), "--save-seconds", seconds, "--trust-proxy"];
        let mut server = Server::start(&options);
        let _members = mid_game(&server.address, "KTMRBX");
        let mut client = server.connect_with(&[("x-forwarded-for", "192.0.2.1")]).unwrap();
        let game = client.ask(json!({ "start": cynic("honest") }));
        let game = client.ask(play(&game, guess("CANDY")));
        if signal == "KILL" {
            let is_saved = |_| {
                std::thread::sleep(Duration::from_millis(100));
                ["CANDY", "TORCH"]
                    .iter()
                    .all(|word| fs::read_to_string(&file).unwrap().contains(word))
            };
            assert!((0..300).any(is_saved));
        }
        server.stop(signal);
        assert_eq!(fs::metadata(&file).unwrap().permissions().mode() & 0o777, 0o600);
        assert!(!fs::read_to_string(&file).unwrap().contains("client"));

        let server = Server::start(&options);
        assert_eq!(server.connect().ask(resume(&game)), game);
        finish(come_back(&server.address, "KTMRBX").unwrap());
    }
}

#[test]
fn a_released_file_opens_and_so_does_the_rest_of_one_with_a_damaged_game() {
    let good = released::fixture("wordle", "server.state.v1.json");
    let token = &serde_json::from_str::<serde_json::Value>(&good).unwrap()["data"]["wordle_games"]
        [0]["token"];
    let bad = good.replace(r#""word":"CYNIC""#, r#""word":"CYNICS""#);
    for (text, expected, kept) in [(&good, "no error", 0), (&bad, "unknown_game", 1)] {
        let folder = folder("state-released");
        let file = folder.join("state.json");
        fs::write(&file, text).unwrap();
        let server = Server::start(&["--state", file.to_str().unwrap()]);
        assert_eq!(code(&server.connect().ask(json!({ "resume": { "token": token } }))), expected);
        finish(come_back(&server.address, "KTMRBX").unwrap());
        assert_eq!(kept_aside(&folder), vec![text.as_bytes(); kept]);
    }
}

#[test]
fn a_damaged_file_is_kept_and_reported() {
    let good = released::fixture("wordle", "server.state.v1.json");
    let newer = good.replace(r#""version":1"#, r#""version":2"#);
    for (bytes, cause) in [
        (&good.as_bytes()[..200], "cut short"),
        (b"\xFF\xFE\0", "another kind of file"),
        (newer.as_bytes(), "newer version"),
    ] {
        let folder = folder("state-damaged");
        let file = folder.join("state.json");
        fs::write(&file, bytes).unwrap();
        let mut server = Server::start(&["--state", file.to_str().unwrap()]);
        assert_eq!(code(&server.connect().ask(json!({ "start": cynic("honest") }))), "no error");
        let log = server.stop("TERM");
        assert!(log.contains("is kept as") && log.contains(cause), "{log}");
        assert_eq!(kept_aside(&folder), [bytes]);
    }
}

#[test]
fn a_file_that_cannot_be_used_stops_the_server_from_starting() {
    let folder = folder("state-unusable");
    let taken = folder.join("state.json");
    let _first = Server::start(&["--state", taken.to_str().unwrap()]);
    for (file, cause) in
        [(taken, "another server is using"), (folder.join("no/state.json"), "cannot use")]
    {
        let run = veranda(&["serve", "--port", "0", "--state", file.to_str().unwrap()], "");
        assert!(!run.success && run.err.contains(cause), "{run:?}");
    }
}
