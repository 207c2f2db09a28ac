//! Whist.

#[path = "../common/mod.rs"]
mod common;

mod bots;
mod duplicate;
mod engine;
mod formats;
mod game;
mod play;
mod session;

use veranda::games::whist::{Play, bots::club};

/// Club plays for everybody until `count` cards are down.
fn club_plays(mut play: Play, count: usize) -> Play {
    while let Some(view) = play.view().filter(|view| view.table().cards().len() < count) {
        play.play(club(&view).card).expect("a legal card");
    }
    play
}
