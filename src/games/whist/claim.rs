//! Claiming the rest of the tricks.
//!
//! A claim is judged on the claimant's view alone, against every way that the unseen cards could
//! lie. So neither a claim nor its refusal says anything about another hand.

use super::{Seat, View, bots::opponents_may_have_trumps};
use crate::games::cards::{Card, Suit};

/// Whether the player is on lead, and takes every trick that is left whatever the opponents hold
/// and play. The last trick is not worth a claim.
pub fn can_claim(view: &View) -> bool {
    let (hand, trump) = (view.hand(), view.trump());
    let (trumps, plain) = (hand.in_suit(trump), hand - hand.in_suit(trump));
    let can_draw = plain.is_empty() || trumps.len() >= view.unseen().in_suit(trump).len();
    let trumps_are_safe = !opponents_may_have_trumps(view) || can_draw && runs(view, trump);
    view.table().current().trick.cards.is_empty()
        && hand.len() > 1
        && trumps_are_safe
        && Suit::ALL.into_iter().all(|suit| suit == trump || runs(view, suit))
}

/// Whether a suit wins every round from the top, even if one player has all the rest of it.
fn runs(view: &View, suit: Suit) -> bool {
    let rounds = view.unseen().in_suit(suit).len();
    view.hand().in_suit(suit).iter().rev().take(rounds).all(|card| view.is_master(card))
}

/// The next card once `claimant` has claimed: they draw trumps and take their winners, and everybody
/// else keeps out of the way.
pub fn next_card(view: &View, claimant: Seat) -> Option<Card> {
    let (legal, trumps) = (view.legal(), view.legal().in_suit(view.trump()));
    let plain = legal - trumps;
    match view.seat() == claimant && view.table().current().trick.cards.is_empty() {
        true if opponents_may_have_trumps(view) => trumps.or(plain).highest(),
        true => plain.or(trumps).highest(),
        false => plain.or(trumps).lowest(),
    }
}
