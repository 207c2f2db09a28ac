//! Whist.

#[path = "../common/mod.rs"]
mod common;

mod bots;
mod claim;
mod coach;
mod course;
mod deal_file;
mod duplicate;
mod engine;
mod formats;
mod game;
mod inference;
mod play;
mod rooms;
mod session;
mod sharing;
mod simulation;

use veranda::games::{
    cards::CardSet,
    whist::{Deal, Play, bots::club},
};

/// Club plays for everybody until `count` cards are down.
fn club_plays(mut play: Play, count: usize) -> Play {
    while let Some(view) = play.view().filter(|view| view.table().cards().len() < count) {
        play.play(club(&view).card).expect("a legal card");
    }
    play
}

/// A numbered deal, once Club has played so many cards of it.
fn after(number: u64, cards: usize) -> Play {
    club_plays(Play::new(duplicate::numbered_deal(number)), cards)
}

/// The same cards played, from a deal with `hands` still to come. Fails unless they are legal.
fn replayed_with(play: &Play, hands: [CardSet; 4]) -> Play {
    let mut dealt = hands;
    for (seat, card) in play.table().plays() {
        dealt[seat as usize] = dealt[seat as usize].with(card);
    }
    let deal = Deal::new(play.deal().dealer(), play.deal().turn_up(), dealt).expect("a deal");
    let mut other = Play::new(deal);
    play.table().cards().iter().for_each(|&card| other.play(card).expect("no revoke"));
    other
}
