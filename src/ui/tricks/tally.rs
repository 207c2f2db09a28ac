//! The panel beside the table: the tally, past rounds and the game's buttons.

use yew::prelude::*;

use crate::{
    games::cards::{Entry, Judge, Trick},
    ui::{
        cards::chip,
        hooks::StoredHandle,
        widgets::{ConfirmButton, Icon, figures},
    },
};

const ROUNDS_LISTED: usize = 13;

pub fn panel(judge: &StoredHandle<Judge>) -> Html {
    let names = ["Player 1", "Player 2", "Player 3", "Player 4"];
    let won = judge.tally().map(|won| won.to_string());
    html! {
        <section class="panel stack" aria-label="Tally">
            <h2>{"Rounds won"}</h2>
            {figures(&names.into_iter().zip(won).collect::<Vec<_>>())}
            if judge.trump().is_some() {
                {buttons(judge)}
            }
            if judge.rounds_judged() == 0 {
                <p class="hint">{"Each round is listed here once all four have played."}</p>
            } else {
                {history(judge)}
            }
        </section>
    }
}

fn buttons(judge: &StoredHandle<Judge>) -> Html {
    let undo = judge.setter(|judge, _| judge.undo());
    let end = judge.setter(|judge, _| judge.enter(Entry::Quit));
    let restart = judge.setter(|judge, ()| *judge = Judge::default());
    html! {
        <div class="cluster">
            <button type="button" class="button" onclick={undo}>
                {Icon::UNDO.view()}{if judge.has_ended() { "Resume" } else { "Undo" }}
            </button>
            if !judge.has_ended() {
                <button type="button" class="button" onclick={end}>{"End game"}</button>
            }
            <ConfirmButton
                label="New game"
                question="This clears the tally and asks for new trumps."
                onconfirm={restart}
            />
        </div>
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
