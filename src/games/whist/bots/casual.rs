//! The Casual player.

use rand::seq::IteratorRandom;

use super::judgement::{least_useful, opponents_may_have_trumps, partners_suit, winners};
use crate::games::{
    cards::{Card, Rank},
    common::seeded_rng,
    whist::View,
};

/// Takes any trick that it can as cheaply as it can, with no thought for who is still to play,
/// and leads without a plan. It is a weak opponent but not a maddening partner: it returns
/// partner's suit, leaves partner's tricks alone and keeps its aces.
pub fn casual(view: &View, seed: u64) -> Card {
    let card = match view.table().current().best() {
        None => lead(view, seed),
        Some((winning, _)) if winning == view.seat().partner() => None,
        Some((_, best)) => winners(view, best).lowest(),
    };
    card.or_else(|| least_useful(view)).expect("a view has a legal card")
}

fn lead(view: &View, seed: u64) -> Option<Card> {
    let hand = view.hand();
    let plain = hand - hand.in_suit(view.trump());
    let returned = partners_suit(view)
        .filter(|&suit| suit != view.trump() || opponents_may_have_trumps(view))
        .and_then(|suit| hand.in_suit(suit).highest());
    let ace = plain.highest().filter(|card| card.rank == Rank::ACE);
    returned.or(ace).or_else(|| plain.iter().choose(&mut seeded_rng(seed)))
}
