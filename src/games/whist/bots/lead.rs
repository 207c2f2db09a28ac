//! The Club player's leads.

use super::{
    Advice, Reason,
    advice::advise,
    judgement::{can_ruff, may_have, opponents, opponents_may_have_trumps, partners_suit},
};
use crate::games::{
    cards::{Card, CardSet, Rank, Suit},
    whist::View,
};

/// The first rule that applies decides.
pub(super) fn choose(view: &View) -> Option<Advice> {
    let rules = [
        give_a_ruff,
        return_partners_suit,
        draw_trumps,
        cash_a_winner,
        top_of_a_sequence,
        singleton,
        long_suit,
        last_resort,
    ];
    rules.into_iter().find_map(|rule| rule(view))
}

/// The card that custom leads from a suit, which tells partner something of the rest.
pub fn usual_lead(view: &View, suit: Suit) -> Option<Card> {
    let cards = view.hand().in_suit(suit);
    let top = cards.highest()?;
    if cards.len() <= 2 || view.is_master(top) || heads_a_sequence(view, top) {
        Some(top)
    } else {
        cards.iter().rev().nth(3).or(cards.lowest())
    }
}

fn plain_cards(view: &View) -> CardSet {
    view.hand() - view.hand().in_suit(view.trump())
}

/// The plain cards that no opponent is known to be waiting to trump.
fn safe_cards(view: &View) -> CardSet {
    let ruffed = |suit| opponents(view).into_iter().any(|seat| can_ruff(view, seat, suit));
    plain_cards(view).filter(|card| !ruffed(card.suit))
}

fn length(view: &View, suit: Suit) -> usize {
    view.hand().in_suit(suit).len()
}

/// Whether `card` is an honour that heads its suit and has an equal below it.
fn heads_a_sequence(view: &View, card: Card) -> bool {
    card.rank >= Rank::TEN && view.hand().above(card).is_empty() && view.lowest_equal(card) != card
}

/// The top card when it wins or heads a sequence, and otherwise the lowest.
fn top_or_low(view: &View, suit: Suit) -> Option<Card> {
    let cards = view.hand().in_suit(suit);
    let top = cards.highest().filter(|&top| view.is_master(top) || heads_a_sequence(view, top));
    top.or(cards.lowest())
}

fn give_a_ruff(view: &View) -> Option<Advice> {
    let partner = view.seat().partner();
    let losers = safe_cards(view).filter(|card| !view.is_master(card));
    advise(losers.filter(|card| can_ruff(view, partner, card.suit)).lowest(), Reason::GiveRuff)
}

fn return_partners_suit(view: &View) -> Option<Advice> {
    let suit = partners_suit(view)?;
    let cards = match suit == view.trump() {
        true if opponents_may_have_trumps(view) => view.hand().in_suit(suit),
        _ => safe_cards(view).in_suit(suit),
    };
    if cards.is_empty() || !may_have(view, view.seat().partner(), suit) {
        return None;
    }
    // The higher of two cards keeps the suit from blocking.
    let card = if cards.len() <= 2 { cards.highest() } else { top_or_low(view, suit) };
    advise(card, Reason::ReturnSuit)
}

fn draw_trumps(view: &View) -> Option<Advice> {
    let trumps = view.hand().in_suit(view.trump());
    let out = view.unseen().in_suit(view.trump()).len();
    let in_command = view.is_master(trumps.highest()?) && trumps.len() >= out;
    let long = trumps.len() >= 5 || (trumps.len() >= 3 && trumps.len() > out);
    let card = top_or_low(view, view.trump());
    advise(
        card.filter(|_| (long || in_command) && opponents_may_have_trumps(view)),
        Reason::DrawTrumps,
    )
}

/// An ace on its own waits for the second round, where it may catch an honour.
fn cash_a_winner(view: &View) -> Option<Advice> {
    let ready = |card: Card| {
        let opened = !view.table().played().in_suit(card.suit).is_empty();
        view.is_master(card) && (opened || !opponents_may_have_trumps(view))
    };
    let winners = safe_cards(view).filter(ready);
    let card = winners.iter().max_by_key(|card| view.unseen().in_suit(card.suit).len());
    advise(card, Reason::CashWinner)
}

fn top_of_a_sequence(view: &View) -> Option<Advice> {
    let tops = safe_cards(view).filter(|card| heads_a_sequence(view, card));
    advise(tops.highest(), Reason::TopOfSequence)
}

fn singleton(view: &View) -> Option<Advice> {
    let worth_it = length(view, view.trump()) > 0 && view.table().tricks_done() < 5;
    let lone = safe_cards(view).filter(|card| {
        let fresh = view.table().played().in_suit(card.suit).is_empty();
        worth_it && fresh && length(view, card.suit) == 1 && card.rank < Rank::QUEEN
    });
    advise(lone.lowest(), Reason::Singleton)
}

fn long_suit(view: &View) -> Option<Advice> {
    let safe = safe_cards(view);
    let top = safe.iter().max_by_key(|card| (length(view, card.suit), card.rank))?;
    let suit = safe.in_suit(top.suit);
    if view.is_master(top) && suit.len() != 4 {
        return advise(Some(top), Reason::CashWinner);
    }
    advise(suit.iter().rev().nth(3).or(suit.lowest()), Reason::LongSuit)
}

fn last_resort(view: &View) -> Option<Advice> {
    advise(plain_cards(view).lowest(), Reason::ForceTrump)
        .or_else(|| advise(top_or_low(view, view.trump()), Reason::OnlyTrumps))
}
