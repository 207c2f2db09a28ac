//! What the bots can tell from a view.

use crate::games::{
    cards::{Card, CardSet, Rank, Suit},
    whist::{Seat, View},
};

/// The first suit that partner led.
pub fn partners_suit(view: &View) -> Option<Suit> {
    let partner = view.seat().partner();
    view.table().tricks().find(|seated| seated.leader == partner)?.trick.suit_led()
}

pub(super) fn may_have(view: &View, seat: Seat, suit: Suit) -> bool {
    !view.may_hold(seat).in_suit(suit).is_empty()
}

/// Whether `seat` is known to be out of a plain suit, and could still have a trump.
pub fn can_ruff(view: &View, seat: Seat, suit: Suit) -> bool {
    !may_have(view, seat, suit) && may_have(view, seat, view.trump())
}

pub fn opponents(view: &View) -> [Seat; 2] {
    view.seat().side().other().seats()
}

pub fn opponents_may_have_trumps(view: &View) -> bool {
    opponents(view).into_iter().any(|seat| may_have(view, seat, view.trump()))
}

/// The legal cards that would take the lead in the trick from `best`.
pub(super) fn winners(view: &View, best: Card) -> CardSet {
    view.legal().filter(|card| card.beats(best, view.trump()))
}

/// The legal card that the hand will miss least.
pub(super) fn least_useful(view: &View) -> Option<Card> {
    let trump = view.trump();
    let worth = |card: Card| {
        let suit = view.hand().in_suit(card.suit);
        // An honour needs as many small cards beside it as there are cards out above it.
        let guards = suit.above(card).iter().any(|honour| {
            honour.rank >= Rank::QUEEN && view.unseen().above(honour).len() + 1 == suit.len()
        });
        let takes_the_trick =
            view.table().current().best().is_some_and(|(_, best)| card.beats(best, trump));
        let class = match (card.suit == trump, view.is_master(card)) {
            (false, false) => 0,
            (false, true) if card.rank < Rank::ACE => 1,
            (true, false) if !takes_the_trick => 2,
            (false, true) => 3,
            (true, _) => 4,
        };
        (class, card.rank.value() + if guards { 8 } else { 0 })
    };
    let lowest_of_suits = Suit::ALL.into_iter().filter_map(|s| view.legal().in_suit(s).lowest());
    lowest_of_suits.min_by_key(|&card| worth(card))
}
