//! The Club player's second, third and fourth cards of a trick.

use super::{
    Advice, Reason,
    advice::advise,
    judgement::{can_ruff, least_useful, may_have, winners},
};
use crate::games::{
    cards::{Card, Rank},
    whist::{Seat, View},
};

/// `winning` holds the trick so far, with `best`.
pub(super) fn choose(view: &View, winning: Seat, best: Card) -> Option<Advice> {
    let trick = view.table().current().trick;
    let led = trick.suit_led()?;
    let follows = !view.hand().in_suit(led).is_empty();
    let partner_wins = winning == view.seat().partner();
    let last = trick.cards.len() == 3;
    let cheapest = winners(view, best).lowest();
    let holds_up = view.may_hold(view.seat().left()).above(best).is_empty();

    if partner_wins && (last || cheapest.is_none() || holds_up) {
        advise(least_useful(view), Reason::PartnerWinning)
    } else if cheapest.is_none() {
        advise(least_useful(view), if follows { Reason::CannotWin } else { Reason::Discard })
    } else if !follows {
        advise(cheapest, Reason::Ruff)
    } else if last {
        advise(cheapest, Reason::WinCheaply)
    } else if trick.cards.len() == 1 {
        second_hand(view, best)
    } else {
        third_hand(view, best, partner_wins)
    }
}

fn second_hand(view: &View, led: Card) -> Option<Advice> {
    let cards = view.legal();
    let top = cards.highest()?;
    let equal = view.lowest_equal(top);
    let cheapest = cards.above(led).lowest();
    let next = view.seat().left();
    let opened = view.table().played().in_suit(led.suit).len() > 1;

    if can_ruff(view, next, led.suit) {
        advise(cards.lowest(), Reason::SecondLow)
    } else if !may_have(view, next, led.suit) {
        advise(cheapest, Reason::WinCheaply)
    } else if view.is_master(top) && (equal != top || (opened && led.suit != view.trump())) {
        advise(cards.above(led).filter(|card| view.is_master(card)).lowest(), Reason::TakeWinner)
    } else if led.rank >= Rank::JACK {
        advise(cheapest, Reason::Cover)
    } else if equal != top && top.rank >= Rank::KING {
        advise(Some(equal), Reason::Split)
    } else {
        advise(cards.lowest(), Reason::SecondLow)
    }
}

fn third_hand(view: &View, best: Card, partner_wins: bool) -> Option<Advice> {
    let threats = view.may_hold(view.seat().left());
    let higher = view.legal().above(best);
    let top = higher.highest()?;
    // The cheapest card that keeps out everything that the top card would.
    let enough = higher.iter().find(|&card| threats.above(card) == threats.above(top));
    let adds_nothing = threats.above(best) == threats.above(top);
    if partner_wins && (adds_nothing || best.rank >= Rank::JACK) {
        advise(view.legal().lowest(), Reason::PartnerWinning)
    } else {
        advise(enough, Reason::ThirdHigh)
    }
}
