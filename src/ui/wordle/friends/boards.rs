//! Other players' boards, in small tiles.

use veranda::{
    games::{
        room::Placing,
        wordle::rooms::{GameView, LaneView, Mode, PlayerView, RoomView},
    },
    ui::letters::pieces::{PlayedRow, hidden_row},
};
use yew::prelude::*;

/// Every board, with as much as the referee has shown of it.
pub fn all(view: &RoomView, game: &GameView) -> Html {
    if game.settings.mode == Mode::Together {
        return html! { <div class="rooms-boards shared"><div>{game.lanes.first().map(rows)}</div></div> };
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
    html! { <ul class="rooms-boards" aria-label="Boards">{for game.players.iter().map(board)}</ul> }
}

pub fn rows(lane: &LaneView) -> Html {
    let known = lane.rows();
    let row = |(index, &marks): (usize, _)| match known.get(index) {
        Some(&row) => html! { <PlayedRow number={index + 1} {row} /> },
        None => hidden_row(index + 1, marks),
    };
    html! { <div class="rooms-rows">{for lane.marks.iter().enumerate().map(row)}</div> }
}
