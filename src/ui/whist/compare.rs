//! Two people's play of one deal, trick by trick.

use veranda::{
    games::{
        cards::PLAYERS,
        whist::{Play, SeatedTrick, Seating, SharedResult, Side},
    },
    ui::{cards::chip, hooks::use_value, widgets::select},
};
use yew::prelude::*;

use crate::routes::{REVIEW, TABLE};

#[derive(PartialEq, Properties)]
pub struct Props {
    /// It is finished.
    pub play: Play,
    pub seating: Seating,
    pub rivals: Vec<SharedResult>,
}

#[component]
pub fn Comparison(Props { play, seating, rivals }: &Props) -> Html {
    let (place, choose) = use_value(rivals.len().saturating_sub(1));
    let Some(rival) = rivals.get(place) else { return Html::default() };
    let ([side, _], name, parting) = (seating.sides(), rival.player(), rival.parts_from(play));
    let story = match parting.and_then(|at| Some((at, play.table().plays().nth(at)?))) {
        None => html! { "Every card was the same." },
        Some((at, (seat, card))) => html! {
            <>
                {format!("The first difference is in trick {}, where {} played ", at / PLAYERS + 1, seat.name())}
                {chip(card)}{" at your table and "}{chip(rival.hand.table().cards()[at])}{" at theirs."}
            </>
        },
    };
    let row = |(number, (ours, theirs)): (usize, (SeatedTrick, SeatedTrick))| {
        let parts = parting.is_some_and(|at| at / PLAYERS == number);
        html! {
            <tr class={parts.then_some("parting")}>
                <th scope="row">{number + 1}</th>{cell(ours, side)}{cell(theirs, rival.seat.side())}
            </tr>
        }
    };
    let names: Vec<_> = rivals.iter().map(SharedResult::player).enumerate().collect();
    html! {
        <section class="panel stack whist-column">
            <h2>{"Card by card"}</h2>
            if rivals.len() > 1 {
                {select("Compare with", &names, place, choose)}
            }
            <p>{story}</p>
            if rival.seat.side() != side {
                <p class="hint">{format!("{name} sat {}, and so held your opponents’ cards.", rival.seat.name())}</p>
            }
            <table class="table whist-comparison">
                <caption class="hint">
                    {"Cards are in the order played, after the leader’s letter. ✓ is a trick won."}
                </caption>
                <thead>
                    <tr><th><span class="visually-hidden">{"Trick"}</span></th><th>{"You"}</th><th>{&name}</th></tr>
                </thead>
                <tbody>{for play.table().tricks().zip(rival.hand.table().tricks()).enumerate().map(row)}</tbody>
                <tfoot>
                    <tr>
                        <th scope="row"><span class="visually-hidden">{"Tricks"}</span></th>
                        <td>{format!("{} of 13", play.table().tricks_won(side))}</td>
                        <td>{format!("{} of 13", rival.tricks())}</td>
                    </tr>
                </tfoot>
            </table>
            <div class="cluster centre" data-focus="">
                <a class="button primary" href={TABLE}>{"Done"}</a>
                <a class="button" href={REVIEW}>{"Review the hand"}</a>
            </div>
        </section>
    }
}

fn cell(seated: SeatedTrick, side: Side) -> Html {
    let is_won = seated.winner().is_some_and(|winner| winner.side() == side);
    html! {
        <td>
            <abbr title={format!("{} led", seated.leader.name())}>{seated.leader.letter()}</abbr>
            {for seated.trick.cards.iter().copied().map(chip)}
            if is_won {
                <b role="img" aria-label="won">{"✓"}</b>
            }
        </td>
    }
}
