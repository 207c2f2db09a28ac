//! Suits and cards to pick instead of typing them.

use veranda::{
    games::cards::{Card, CardSet, Suit},
    ui::{
        cards::{Fan, SUITS, Slot, symbol},
        hooks::use_value,
    },
};
use yew::prelude::*;

pub fn trump_picker(onpick: &Callback<Suit>) -> Html {
    suit_buttons("Pick trumps", None, onpick)
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub onpick: Callback<Card>,
}

/// One suit at a time, so that every card is large enough for a finger.
#[component]
pub fn Deck(props: &Props) -> Html {
    let (suit, show) = use_value(SUITS[0]);
    let onpick = &props.onpick;
    let cards = CardSet::DECK.in_suit(suit);
    let slots: Vec<Slot> = cards.iter().map(|card| Slot::new(card, true)).collect();
    html! {
        <>
            {suit_buttons("Show a suit", Some(suit), &show)}
            <Fan label={format!("Deck, {}", suit.name())} {slots} {onpick} steady=true />
        </>
    }
}

fn suit_buttons(label: &'static str, shown: Option<Suit>, onpick: &Callback<Suit>) -> Html {
    // Beside the deck, it is the cards that the keyboard needs next.
    let next = shown.is_none().then_some("");
    html! {
        <div class="tricks-suits" role="group" aria-label={label} data-focus={next}>
            for suit in SUITS {
                <button
                    type="button"
                    class="button"
                    aria-pressed={shown.map(|shown| (shown == suit).to_string())}
                    onclick={onpick.reform(move |_| suit)}
                >
                    <i class="token">{symbol(suit)}</i>{suit.name()}
                </button>
            }
        </div>
    }
}
