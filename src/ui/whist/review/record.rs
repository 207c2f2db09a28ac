//! The hand as a record: every card played, and what each seat still holds.

use veranda::{
    games::{
        cards::{Card, CardSet, PLAYERS},
        common::text::count,
        whist::{
            Play, Seat, SeatedTrick, Seating,
            coach::{Review, Verdict},
        },
    },
    ui::cards::chip,
};
use yew::prelude::*;

use super::comments;
use crate::table::sorted;

/// Each hand after its player's name.
pub fn hands(hands: &[(String, CardSet)]) -> Html {
    html! {
        <dl class="whist-hands">
            for (name, hand) in hands {
                <div><dt>{name}</dt><dd>{for sorted(*hand).map(chip)}</dd></div>
            }
        </dl>
    }
}

/// One row a trick and one column a seat. A card is a button that goes to its step.
pub fn whole_hand(
    play: &Play,
    seating: &Seating,
    review: &Review,
    shown: usize,
    go: &Callback<usize>,
) -> Html {
    let cell = |step: usize, card: Card| {
        let cost = review.cost(step);
        let verdict = review.comment(step).map(|comment| comment.verdict);
        let mark = match verdict {
            Some(Verdict::Mistake(_)) => Some(("?".to_owned(), ", a mistake".to_owned())),
            _ if cost == 0 => None,
            _ => Some((
                format!("−{cost}"),
                format!(", cost {} in hindsight", count(cost.into(), "trick")),
            )),
        };
        html! {
            <td class={step.is_multiple_of(PLAYERS).then_some("led")}>
                <button
                    type="button"
                    tabindex={mark.is_none().then_some("-1")}
                    aria-label={card.name() + mark.as_ref().map_or("", |mark| &mark.1)}
                    aria-current={(step == shown).then_some("step")}
                    onclick={go.reform(move |_| step)}
                >
                    {chip(card)}
                    if let Some((sign, _)) = &mark {
                        <span class={classes!("whist-cost", verdict.map(comments::class))}>{sign}</span>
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
                {"Leads are underlined. ? marks a mistake, and −1 a trick lost only in hindsight."}
            </caption>
            <thead>
                <tr>
                    <th><span class="visually-hidden">{"Trick"}</span></th>
                    {for Seat::ALL.map(|seat| html! { <th>{seating.seat(seat)}</th> })}
                </tr>
            </thead>
            <tbody>{for play.table().tricks().enumerate().map(row)}</tbody>
        </table>
    }
}
