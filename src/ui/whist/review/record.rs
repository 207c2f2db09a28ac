//! The hand as a record: every card played, and what each seat still holds.

use veranda::{
    games::{
        cards::{Card, PLAYERS},
        common::text::count,
        whist::{Play, Players, Review, Seat, SeatedTrick},
    },
    ui::cards::chip,
};
use yew::prelude::*;

use crate::{names, table_top};

pub fn hands(play: &Play, players: Players) -> Html {
    html! {
        <details class="disclosure" open=true>
            <summary>{"All four hands at this point"}</summary>
            <dl class="whist-hands">
                for seat in Seat::ALL {
                    <div key={seat.name()}>
                        <dt>{names::seat(players, seat)}</dt>
                        <dd>{for table_top::sorted(play.hand(seat)).map(chip)}</dd>
                    </div>
                }
            </dl>
        </details>
    }
}

/// One row a trick and one column a seat. A card is a button that goes to its step.
pub fn whole_hand(
    play: &Play,
    players: Players,
    review: &Review,
    shown: usize,
    go: &Callback<usize>,
) -> Html {
    let cell = |step: usize, card: Card| {
        let cost = review.cost(step);
        let slip = (cost > 0).then(|| format!(", cost {}", count(cost.into(), "trick")));
        html! {
            <td class={step.is_multiple_of(PLAYERS).then_some("led")}>
                <button
                    type="button"
                    tabindex={(cost == 0).then_some("-1")}
                    aria-label={card.name() + slip.as_deref().unwrap_or_default()}
                    aria-current={(step == shown).then_some("step")}
                    onclick={go.reform(move |_| step)}
                >
                    {chip(card)}
                    if cost > 0 {
                        <span class="whist-cost">{format!("−{cost}")}</span>
                    }
                </button>
            </td>
        }
    };
    let row = |(number, seated): (usize, SeatedTrick)| {
        let of_seat = |seat| {
            let (place, (_, card)) = seated.plays().enumerate().find(|(_, play)| play.0 == seat)?;
            Some(cell(number * PLAYERS + place, card))
        };
        let cells = Seat::ALL.into_iter().filter_map(of_seat);
        html! { <tr key={number}><th scope="row">{number + 1}</th>{for cells}</tr> }
    };
    html! {
        <table class="whist-record">
            <caption class="hint">
                {"Leads are underlined. −1 marks a slip: a card that cost a trick."}
            </caption>
            <thead>
                <tr>
                    <th><span class="visually-hidden">{"Trick"}</span></th>
                    {for Seat::ALL.map(|seat| html! { <th>{names::seat(players, seat)}</th> })}
                </tr>
            </thead>
            <tbody>{for play.table().tricks().enumerate().map(row)}</tbody>
        </table>
    }
}
