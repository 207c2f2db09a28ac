//! The suit symbols.

use yew::prelude::*;

use super::shapes;
use crate::games::cards::Suit;

/// The order in which suits are shown, with the colours alternating.
pub const SUITS: [Suit; 4] = [Suit::Spades, Suit::Hearts, Suit::Clubs, Suit::Diamonds];

/// A symbol the size of the text around it. It is decoration: name the suit in words too.
pub fn symbol(suit: Suit) -> Html {
    html! {
        <svg class={classes!("suit", suit.name())} viewBox="-110 -110 220 220" aria-hidden="true">
            <path d={shapes::suit(suit)} />
        </svg>
    }
}
