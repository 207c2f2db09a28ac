//! Duplicate matches and the solved deals, shared by the tests and the benchmark.

use std::{fmt, fs};

use rand::{Rng, seq::IteratorRandom};
use veranda::games::{
    cards::{Card, CardSet, Suit},
    common::seeded_rng,
    whist::{Deal, Play, Seat, Side, View, engine::Position},
};

use crate::common;

/// Chooses a card from a view and a seed.
pub type Bot<'a> = &'a mut dyn FnMut(&View, u64) -> Card;

pub fn random(view: &View, seed: u64) -> Card {
    view.legal().iter().choose(&mut seeded_rng(seed)).expect("a legal card")
}

pub fn numbered_deal(number: u64) -> Deal {
    Deal::shuffled(Seat::North.after(number as usize % 4), number)
}

/// Plays a deal from both sides: how many more tricks `ours` takes than `theirs` with the same
/// cards.
pub fn margin(number: u64, ours: Bot, theirs: Bot) -> i32 {
    // The bots' seeds are unrelated to the shuffle.
    let mut seeds = seeded_rng(!number);
    let mut tricks = |side: Side| {
        let mut play = Play::new(numbered_deal(number));
        while let Some(view) = play.view() {
            let seed = seeds.next_u64();
            let card =
                if view.seat().side() == side { ours(&view, seed) } else { theirs(&view, seed) };
            play.play(card).expect("a bot plays legal cards");
        }
        i32::from(play.table().tricks_won(side))
    };
    tricks(Side::NorthSouth) + tricks(Side::EastWest) - 13
}

/// A mean and the half-width of its 95% interval, by the normal approximation.
pub struct Estimate {
    pub mean: f64,
    pub spread: f64,
}

impl Estimate {
    pub fn of(margins: &[i32]) -> Self {
        let count = margins.len() as f64;
        let mean = f64::from(margins.iter().sum::<i32>()) / count;
        let squares: f64 = margins.iter().map(|&margin| (f64::from(margin) - mean).powi(2)).sum();
        Self { mean, spread: 1.96 * (squares / (count - 1.0) / count).sqrt() }
    }
}

impl fmt::Display for Estimate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { mean, spread } = self;
        write!(f, "{mean:+.2} (95% interval {:+.2} to {:+.2})", mean - spread, mean + spread)
    }
}

/// The reference data's opening positions with trumps, and the tricks that the leader's side takes.
pub fn solved_positions() -> Vec<(Position, u8)> {
    let text = fs::read_to_string(common::reference_data("cards/deals100.tsv")).expect("readable");
    let mut positions = Vec::new();
    for line in text.lines().filter(|line| !line.starts_with('#')).skip(1) {
        let mut fields = line.split('\t');
        let (first, hands) = fields.next().and_then(|deal| deal.split_once(':')).expect("a deal");
        let hands: Vec<CardSet> = hands.split(' ').map(|h| h.parse().expect("a hand")).collect();
        let mut hands: [CardSet; 4] = hands.try_into().expect("four hands");
        hands.rotate_right("NESW".find(first).expect("a seat"));
        for trump in Suit::ALL {
            for dealer in Seat::ALL {
                let tricks: u8 = fields.next().and_then(|n| n.parse().ok()).expect("a count");
                let position = Position { hands, trump, leader: dealer.left(), trick: Vec::new() };
                positions.push((position, 13 - tricks));
            }
        }
    }
    positions
}
