//! Limits that the other tests do not reach.

use rand::RngExt;
use serde_json::json;
use veranda::games::{
    common::seeded_rng,
    wordle::{Word, WordChoice, player::OwnLists, protocol::MAX_MESSAGE_BYTES},
};

use crate::{
    common::shelf,
    referee::{Desk, code, cynic, guess, resume},
};

/// Random letters, which compress the worst.
fn longest_words(count: usize) -> Vec<Word> {
    let mut rng = seeded_rng(1);
    let mut spell = || (0..8).map(|_| rng.random_range('A'..='Z')).collect::<String>();
    (0..count).map(|_| crate::word(&spell())).collect()
}

#[test]
fn a_message_of_256_kib_is_read_and_a_longer_one_is_not() {
    let start = json!({ "v": 1, "id": 1, "body": { "start": cynic("honest") } }).to_string();
    let padded = |length: usize| start.clone() + &" ".repeat(length - start.len());
    assert_eq!(code(&Desk::personal().send(&padded(MAX_MESSAGE_BYTES))["body"]), "no error");
    assert_eq!(code(&Desk::personal().send(&padded(MAX_MESSAGE_BYTES + 1))["body"]), "too_large");
}

#[test]
fn the_save_of_the_longest_list_fits_in_a_message_beside_a_full_board() {
    let answers = longest_words(WordChoice::MAX_ANSWERS);
    let mut desk = Desk::personal();
    let game = desk.start(json!({ "random": { "words": { "length": 8, "answers": answers } } }));
    let game = desk.play(&game, guess("VERANDAS"));
    assert_eq!(Desk::personal().ask(resume(&game)), game);
    let rows = 500 * (game["game"]["board"]["rows"][0].to_string().len() + ",VERANDAS".len());
    assert!(game.to_string().len() + rows < MAX_MESSAGE_BYTES);
}

#[test]
fn a_list_that_no_game_takes_is_not_kept() {
    let too_many = longest_words(WordChoice::MAX_ANSWERS + 1);
    let why =
        OwnLists::add(&shelf::empty(), "long.txt", too_many, shelf::now()).unwrap_err().to_string();
    assert_eq!(why, "The list has 20,001 words, and a game takes at most 20,000.");
}

#[test]
fn a_challenge_of_over_500_characters_is_not_unpacked() {
    let reply = Desk::personal().start(json!({ "challenge": { "code": "A".repeat(501) } }));
    assert!(reply["error"]["message"].as_str().unwrap().contains("longer than any challenge"));
}
