//! The suit symbols, as paths: fonts draw them unevenly, or as emoji.

use yew::prelude::*;

use crate::games::cards::Suit;

/// The order in which suits are shown, with the colours alternating.
pub const SUITS: [Suit; 4] = [Suit::Spades, Suit::Hearts, Suit::Clubs, Suit::Diamonds];

/// Centred on the origin, 20 units high.
pub(super) fn outline(suit: Suit) -> &'static str {
    match suit {
        Suit::Spades => {
            "M0-10C2-6 9-3 9 2.5c0 4.5-5.5 6-8 2.5.2 2.5 1 4 2.7 5h-7.4C-2 9-1.2 7.5-1 5\
             -3.5 8.5-9 7-9 2.5-9-3-2-6 0-10z"
        }
        Suit::Hearts => {
            "M0 10C-2 5-9.5 1-9.5-4.2c0-6 8-7 9.5-.8 1.5-6.2 9.5-5.2 9.5.8C9.5 1 2 5 0 10z"
        }
        Suit::Diamonds => "M0-10.5Q3.5-4.5 8.3 0 3.5 4.5 0 10.5-3.5 4.5-8.3 0-3.5-4.5 0-10.5z",
        Suit::Clubs => {
            "M-2.7-1.9a4.5 4.5 0 1 1 5.4 0A4.5 4.5 0 1 1 .9 3.9Q1.2 8.5 3.7 10h-7.4\
             Q-1.2 8.5-.9 3.9A4.5 4.5 0 1 1-2.7-1.9z"
        }
    }
}

/// A symbol the size of the text around it. It is decoration: name the suit in words too.
pub fn symbol(suit: Suit) -> Html {
    html! {
        <svg class={classes!("suit", suit.name())} viewBox="-11 -11 22 22" aria-hidden="true">
            <path d={outline(suit)} />
        </svg>
    }
}
