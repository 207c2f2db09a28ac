//! The baseline for Expert: it draws nothing from which card a player chose, and goes by the solver
//! alone. It is the Expert of the first release, at that release's counts of samples.

use std::cmp::Reverse;

use veranda::games::{
    cards::Card,
    common::seeded_rng,
    whist::{
        View,
        bots::{self, Reason},
        engine::{Position, Sampler, Solver},
    },
};

pub fn choose(view: &View, seed: u64, solver: &mut Solver) -> Card {
    let (club, choices, mut rng) = (bots::club(view), view.choices(), seeded_rng(seed));
    let Some(sampler) = Sampler::new(view).filter(|_| choices.len() > 1) else { return club.card };
    let samples = [8, 16, 24].get(view.table().tricks_done()).copied().unwrap_or(48);
    let layouts = (0..samples).map(|_| Position::at(view.table(), sampler.draw(&mut rng)));
    let ratings: Vec<_> = layouts.filter_map(|layout| solver.rate(&layout)).flatten().collect();
    let total =
        |card| ratings.iter().filter(|it| it.0 == card).map(|it| u32::from(it.1)).sum::<u32>();

    let beats_club = |&card: &Card| {
        let deserts = club.reason == Reason::ReturnSuit && card.suit != club.card.suit;
        total(card)
            >= total(view.lowest_equal(club.card)) + 2 + samples / if deserts { 2 } else { 32 }
    };
    let thrift = |card: Card| Reverse((card.suit == view.trump(), card.rank));
    let best = choices.iter().filter(beats_club).max_by_key(|&card| (total(card), thrift(card)));
    let leads = view.table().current().trick.cards.is_empty();
    let top_equal = |card| view.legal().filter(|it| view.lowest_equal(it) == card).highest();
    best.and_then(|card| if leads { top_equal(card) } else { Some(card) }).unwrap_or(club.card)
}
