//! Five Letters: the rules, the referee, the coach, rooms, word lists, the console and the server.

#[path = "../common/mod.rs"]
mod common;

mod alphabets;
mod coach;
#[cfg(feature = "native")]
mod console;
mod formats;
mod hosts;
mod languages;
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
use veranda::games::wordle::{Language, Lexicon, Library, ListFile, Word, word_list::builtin};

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

fn answers_text(length: usize) -> &'static str {
    builtin::text(ListFile::Answers(Language::ENGLISH, length as u8))
}

fn guesses_text(length: usize) -> &'static str {
    builtin::text(ListFile::Guesses(Language::ENGLISH, length as u8))
}

/// A letter for each of A to Z: themselves, Cyrillic, and Armenian, which has no known keyboard.
const SCRIPTS: [&str; 3] =
    ["ABCDEFGHIJKLMNOPQRSTUVWXYZ", "ЯЮЭЬЫЩШЧЦХФУТСРПОНМЛКИЗЖЕД", "ԱԲԳԴԵԶԷԸԹԺԻԼԽԾԿՀՁՂՃՄՅՆՇՈՉՊ"];

fn transliterated(words: &[Word], script: &str) -> Vec<Word> {
    let letter = |own: u8| script.chars().nth(usize::from(own - b'A')).expect("a letter");
    words.iter().map(|own| word(&String::from_iter(own.to_string().bytes().map(letter)))).collect()
}
