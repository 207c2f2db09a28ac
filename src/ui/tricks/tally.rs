//! The panel beside the table: the tally and past rounds.

use veranda::{
    games::{cards::Trick, tricks::Judge},
    ui::{cards::chip, widgets::figures},
};
use yew::prelude::*;

const ROUNDS_LISTED: usize = 13;

pub fn panel(judge: &Judge) -> Html {
    let names = ["Player 1", "Player 2", "Player 3", "Player 4"];
    let won = judge.tally().map(|won| won.to_string());
    html! {
        <section class="panel stack" aria-label="Tally">
            <h2>{"Rounds won"}</h2>
            {figures(&names.into_iter().zip(won).collect::<Vec<_>>())}
            if judge.rounds_judged() == 0 {
                <p class="hint">{"Each round is listed here once all four have played."}</p>
            } else {
                {history(judge)}
            }
        </section>
    }
}

fn history(judge: &Judge) -> Html {
    let judged = judge.rounds().rev().filter_map(|round| Some((round, round.winner()?)));
    let row = |(number, (round, winner)): (usize, (Trick, usize))| {
        html! {
            <tr>
                <th scope="row">{number}</th>
                <td class="card-chips">{for round.cards.iter().copied().map(chip)}</td>
                <td class="number">{format!("Player {}", winner + 1)}</td>
            </tr>
        }
    };
    let all = judge.rounds_judged() <= ROUNDS_LISTED;
    html! {
        <table class="table">
            <caption>{if all { "Rounds" } else { "Latest rounds" }}</caption>
            <thead>
                <tr><th>{"No."}</th><th>{"Cards"}</th><th class="number">{"Winner"}</th></tr>
            </thead>
            <tbody>
                {for (1..=judge.rounds_judged()).rev().zip(judged).take(ROUNDS_LISTED).map(row)}
            </tbody>
        </table>
    }
}
