//! The table top, with a place for each player's card.

use yew::prelude::*;

use super::{Face, symbol};
use crate::games::cards::{Card, Suit};

pub struct Place {
    pub name: String,
    /// A few words under the name.
    pub detail: String,
    pub card: Option<Card>,
    /// How many cards to draw face down, where the screen has room for them.
    pub held: Option<usize>,
    pub on_turn: bool,
    pub wins: bool,
}

/// `places` go clockwise from the near edge. `corners` lie on the felt beside them.
pub fn felt(places: [Place; 4], corners: Html) -> Html {
    let place = |(place, edge): (Place, &'static str)| {
        let state = [place.on_turn.then_some("on-turn"), place.wins.then_some("wins")];
        let outcome = if place.wins { ", wins the trick" } else { "" };
        html! {
            <div class={classes!("place", edge, state[0], state[1])}>
                if let Some(held) = place.held {
                    <div
                        class={classes!("backs", (held == 0).then_some("empty"))}
                        style={format!("--held:{held}")}
                    />
                }
                <p class="nameplate"><b>{place.name}</b>{" "}<span>{place.detail}</span></p>
                <div class="spot">
                    if let Some(card) = place.card {
                        <div key={card.to_string()} role="img" aria-label={card.name() + outcome}>
                            <Face {card} />
                        </div>
                    }
                </div>
            </div>
        }
    };
    html! {
        <div class="felt" role="group" aria-label="Table">
            {corners}
            {for places.into_iter().zip(["near", "left", "far", "right"]).map(place)}
        </div>
    }
}

pub fn trumps_corner(trump: Suit) -> Html {
    html! {
        <p class="corner start">
            <span>{"Trumps "}</span><b><i class="token">{symbol(trump)}</i>{trump.name()}</b>
        </p>
    }
}
