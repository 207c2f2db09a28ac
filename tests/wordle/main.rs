//! Five Letters: the rules, the referee, the coach, rooms, word lists, the console and the server.

#[path = "../common/mod.rs"]
mod common;

mod coach;
#[cfg(feature = "native")]
mod console;
mod formats;
mod hosts;
mod limits;
mod openers;
mod player;
mod referee;
mod rooms;
mod rules;
#[cfg(feature = "native")]
mod server;
mod solo_simulation;
mod word_list;

use std::sync::LazyLock;

use proptest::prelude::*;
use veranda::games::wordle::{Lexicon, Library, Word};

static LIBRARY: LazyLock<Library> = LazyLock::new(Library::embedded);

fn word(text: &str) -> Word {
    text.parse().expect("a word")
}

fn words(text: &str) -> Vec<Word> {
    text.split_whitespace().map(word).collect()
}

/// These answers, and any letters as a guess.
fn lexicon(answers: Vec<Word>) -> Lexicon {
    Lexicon::new(answers.into(), None).expect("a list of one length")
}

/// From three letters only, so that repeats and ties are common.
fn crowded_word() -> impl Strategy<Value = Word> {
    "[ABC]{5}".prop_map(|text| word(&text))
}
