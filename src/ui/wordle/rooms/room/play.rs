//! A game in play, and on one device the screen between two players.

use veranda::{
    browser::page,
    games::wordle::{
        LetterMarks, Rounds,
        rooms::{Action, GameView, Mode, PlayerView, Status},
    },
    ui::widgets::ConfirmButton,
};
use yew::prelude::*;

use super::{boards, scene::Scene};
use crate::{
    pieces::{Grid, Keyboard},
    rooms::meeting,
};

/// From here down, a clock shows as urgent.
const URGENT_SECONDS: u64 = 10;

pub fn view(first: Scene) -> Html {
    let meeting = first.meeting;
    let scenes = || (0..meeting.seats.len()).filter_map(|index| Scene::of(meeting, index));
    let next = scenes().find(|scene| scene.view.you_have_move());
    let shared = first.view.game.as_ref().is_some_and(|game| game.settings.mode == Mode::Together);
    let holder = meeting.holder.filter(|&(game, _)| game == first.view.game_number());
    match holder.and_then(|(_, index)| Scene::of(meeting, index)) {
        _ if !first.on_one_device() => table(first, None),
        _ if shared => table(next.unwrap_or(first), None),
        Some(holder) => table(holder, next.filter(|_| !holder.view.you_have_move())),
        None => next.map(cover).unwrap_or_default(),
    }
}

/// Holds nothing of anyone's board.
fn cover(next: Scene) -> Html {
    let (name, holder) =
        (next.view.name_of(next.view.you.id), (next.view.game_number(), next.index));
    html! {
        <section class="panel rooms-cover" key="cover">
            <h2 role="status">{format!("Pass the device to {name}")}</h2>
            <p class="hint">{"Everyone else: no peeking."}</p>
            <Focused
                label={format!("I am {name}")}
                onclick={meeting::on(move |m, _| m.holder = Some(holder))}
            />
        </section>
    }
}

fn table(scene: Scene, pass_to: Option<Scene>) -> Html {
    let (view, seat, index) = (scene.view, scene.seat, scene.index);
    let Some(game) = &view.game else { return Html::default() };
    let (you, shared) = (view.your_part(), game.settings.mode == Mode::Together);
    let lane = if shared { game.lanes.first() } else { game.lane(view.you.id) };
    let rows = lane.map(|lane| lane.rows()).unwrap_or_default();
    let setting = game.lanes.is_empty();
    let rounds = if setting { Rounds::ONE } else { game.settings.rules.rounds };
    let on_key = meeting::on(move |meeting, key| meeting.press(index, key));
    let seconds = you.and_then(|you| you.seconds_left).map(|left| seat.seconds_left(left));
    let marks = LetterMarks::of(&rows);
    let others = game.players.iter().filter(|player| player.id != view.you.id);
    html! {
        <div class={classes!("wordle-play", "rooms-play", shared.then_some("shared"))} key={game.number}>
            <div class="rooms-headline">
                <h2 role="status">{view.headline()}</h2>
                {seconds.map(clock).unwrap_or_default()}
            </div>
            if you.is_none() && !shared {
                {boards::all(view, game)}
            } else {
                if !shared {
                    <ul class="rooms-rivals" aria-label="The other players" tabindex="0">
                        {for others.map(|player| rival(scene, game, player))}
                    </ul>
                }
                if !setting || view.you_have_move() {
                    <Grid
                        length={usize::from(game.length)}
                        draft={view.you_have_move().then(|| AttrValue::from(seat.typed().to_owned()))}
                        refusals={seat.refusals}
                        fresh_from={seat.fresh_from}
                        {rounds}
                        {rows}
                    />
                }
            }
            if let Some(next) = pass_to {
                <Focused
                    label={format!("Hide this and pass to {}", next.view.name_of(next.view.you.id))}
                    onclick={meeting::on(|meeting, _| meeting.holder = None)}
                />
            } else if let Some(you) = you.filter(|you| !you.status.is_finished()) {
                if !setting || you.status == Status::Choosing {
                    <Keyboard {marks} {on_key} />
                }
                <div class="cluster centre">
                    <ConfirmButton
                        label="Give up"
                        question="Give up this game? The others play on."
                        onconfirm={scene.act().reform(|()| Action::GiveUp)}
                    />
                </div>
            }
        </div>
    }
}

fn clock(seconds: u64) -> Html {
    let class = classes!("rooms-clock", (seconds <= URGENT_SECONDS).then_some("urgent"));
    html! { <span {class} role="timer">{format!("{}:{:02}", seconds / 60, seconds % 60)}</span> }
}

/// Another player's latest marks, for a small screen. The list of players has their whole board.
fn rival(scene: Scene, game: &GameView, player: &PlayerView) -> Html {
    let marks = game.lane(player.id).map_or(&[][..], |lane| &lane.marks);
    html! {
        <li>
            <strong>{scene.view.name_of(player.id)}</strong>
            {marks.last().map(|&last| boards::hidden_row(marks.len(), last))}
            <span class="hint">{game.progress(player)}</span>
            {super::roster::reaction(scene, player.id)}
        </li>
    }
}

#[derive(PartialEq, Properties)]
struct FocusedProps {
    label: String,
    onclick: Callback<MouseEvent>,
}

/// The only thing to do next, so it takes the focus and Enter presses it.
#[component]
fn Focused(props: &FocusedProps) -> Html {
    use_effect_with(props.label.clone(), |_| page::focus(".rooms-only"));
    html! {
        <button type="button" class="button primary rooms-only" onclick={&props.onclick}>
            {&props.label}
        </button>
    }
}
