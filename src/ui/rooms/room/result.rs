//! A finished game: who won, and every board with its letters.

use yew::prelude::*;

use super::{Scene, lobby, play::hidden_row};
use crate::{
    games::{
        rooms::{GameView, LaneView, Mode, Placing, PlayerView, RoomView},
        wordle::Host,
    },
    ui::wordle::pieces::PlayedRow,
};

pub fn view(scene: Scene, game: &GameView) -> Html {
    let first = game.lanes.first();
    let word = first.and_then(|lane| lane.answer).filter(|_| game.settings.mode != Mode::Duel);
    let cheated =
        first.and_then(|lane| lane.cheated).filter(|_| game.settings.host == Host::Mystery);
    let verdict = |cheated| if cheated { "The host cheated." } else { "The host was honest." };
    html! {
        <>
            <section class="fr-result stack">
                <h2 role="status">{scene.view.headline()}</h2>
                if let Some(word) = word {
                    <p>
                        {"The word was "}<strong>{word.to_string()}</strong>{". "}
                        {cheated.map(verdict)}
                    </p>
                }
                {boards(scene.view, game)}
            </section>
            if scene.is_live() {
                <section class="panel stack">
                    {lobby::start(scene, "Rematch")}
                    {lobby::set_up(scene)}
                </section>
            }
        </>
    }
}

/// Every board, with as much as the referee has shown of it.
pub fn boards(view: &RoomView, game: &GameView) -> Html {
    if game.settings.mode == Mode::Together {
        return html! { <div class="fr-boards shared"><div>{game.lanes.first().map(rows)}</div></div> };
    }
    let board = |player: &PlayerView| {
        let lane = game.lane(player.id);
        let word = lane.and_then(|lane| lane.answer).filter(|_| game.settings.mode == Mode::Duel);
        let best = player.placing.is_some_and(|placing| placing != Placing::Lost);
        html! {
            <li class={best.then_some("best")}>
                <h3>{view.name_of(player.id)}</h3>
                <p class="hint">{game.progress(player)}</p>
                {lane.map(rows)}
                {word.map(|word| html! { <p class="hint">{format!("Word: {word}")}</p> })}
            </li>
        }
    };
    html! { <ul class="fr-boards" aria-label="Boards">{for game.players.iter().map(board)}</ul> }
}

pub fn rows(lane: &LaneView) -> Html {
    let known = lane.rows();
    let row = |(index, &marks): (usize, _)| match known.get(index) {
        Some(&row) => html! { <PlayedRow number={index + 1} {row} /> },
        None => hidden_row(index + 1, marks),
    };
    html! { <div class="fr-rows">{for lane.marks.iter().enumerate().map(row)}</div> }
}
