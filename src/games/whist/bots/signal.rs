//! Telling partner something with a card that does not matter.

use crate::games::{
    cards::{Card, Rank},
    whist::View,
};

/// A needlessly high small card, which asks partner to lead the suit again.
///
/// It is played when partner opens a plain suit with the ace or the king and is winning, from a hand
/// that can take a later round: with the king or the queen, or by trumping the third.
pub fn come_on(view: &View) -> Option<Card> {
    let current = view.table().current();
    let &[led, _] = current.trick.cards else { return None };
    let cards = view.hand().in_suit(led.suit);
    let opens = (view.table().played().in_suit(led.suit)).len() <= 2 && led.suit != view.trump();
    let may_trump = cards.len() == 2 && !view.hand().in_suit(view.trump()).is_empty();
    let has_honour = cards.below(led).highest()?.rank >= Rank::QUEEN;
    let small = cards.filter(|card| card.rank < Rank::TEN);
    let applies = opens && led.rank >= Rank::KING && current.best()?.1 == led && small.len() > 1;
    small.highest().filter(|_| applies && (may_trump || has_honour))
}
