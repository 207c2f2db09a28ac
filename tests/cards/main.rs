//! The trick judge and Whist.

#[path = "../common/mod.rs"]
mod common;

mod bots;
#[cfg(feature = "native")]
mod console;
mod duplicate;
mod engine;
mod formats;
mod game;
mod judge;
mod play;

use veranda::games::cards::{
    Card,
    whist::{Play, bots::club},
};

fn card(text: &str) -> Card {
    text.parse().expect("a card")
}

fn cards(text: &str) -> Vec<Card> {
    text.split_whitespace().map(card).collect()
}

/// Club plays for everybody until `count` cards are down.
fn club_plays(mut play: Play, count: usize) -> Play {
    while let Some(view) = play.view().filter(|view| view.table().cards().len() < count) {
        play.play(club(&view).card).expect("a legal card");
    }
    play
}
