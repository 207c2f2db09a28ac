//! A card to play, and why.

use super::Reason;
use crate::games::cards::Card;

/// A card to play, and the convention behind it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Advice {
    pub card: Card,
    pub reason: Reason,
}

pub(super) fn advise(card: Option<Card>, reason: Reason) -> Option<Advice> {
    card.map(|card| Advice { card, reason })
}
