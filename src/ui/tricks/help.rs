//! How to play.

use yew::prelude::*;

#[component]
pub fn Help() -> Html {
    html! {
        <>
            <p>{"Choose trumps, then give a card for each of four players. The judge says who wins \
                 the trick and why, and keeps a tally."}</p>
            <h3>{"Who wins"}</h3>
            <ul>
                <li>{"Player 1 plays first in every round, and so sets the suit led."}</li>
                <li>{"The highest trump wins. With no trump, the highest card of the suit led \
                      wins. Aces are high."}</li>
                <li>{"If two players give the same card, the earlier one counts as the higher."}</li>
            </ul>
            <h3>{"Typing a card"}</h3>
            <p>{"Type the rank, then the suit, in capitals, and press Enter. The ranks are 2 to 9, \
                 T for ten, J, Q, K and A. The suits are H, D, S and C, so TC is the ten of clubs. \
                 A full stop ends the game."}</p>
            <p>{"Or pick a suit and a card from the deck. The arrow keys move along it."}</p>
            <p>{"To play for tricks yourself, try "}<a href="#/whist">{"Whist"}</a>{"."}</p>
        </>
    }
}
