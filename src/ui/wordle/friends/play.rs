//! A game in play, and on one device the screen between two players.

use veranda::{
    browser::page,
    games::wordle::{
        LetterMarks, Rounds,
        rooms::{Action, FiveLetters, GameView, Mode, Move, PlayerView, Status},
    },
    ui::{
        letters::pieces::{Grid, Keyboard, hidden_row},
        room,
        widgets::ConfirmButton,
    },
};
use yew::prelude::*;

use super::boards;

type Scene<'a> = room::Scene<'a, FiveLetters>;

/// From here down, a clock shows as urgent.
const URGENT_SECONDS: u64 = 10;

pub fn view(first: Scene) -> Html {
    let meeting = first.meeting;
    let next = first.all().find(|scene| scene.view.you_have_move());
    let shared =
        first.view.table.game.as_ref().is_some_and(|game| game.settings.mode == Mode::Together);
    let holder =
        meeting.holder().and_then(|(index, claims)| Some((Scene::of(meeting, index)?, claims)));
    match holder {
        _ if !first.on_one_device() => table(first, None),
        _ if shared => table(next.unwrap_or(first), None),
        Some((holder, true)) => table(holder, next.filter(|_| !holder.view.you_have_move())),
        Some((holder, false)) if holder.view.you_have_move() => cover(holder),
        _ => next.map(cover).unwrap_or_default(),
    }
}

/// Passes the device to a seat's player, who then `claims` it.
fn hand_to(scene: Scene, claims: bool) -> Callback<MouseEvent> {
    let index = scene.index;
    room::on::<FiveLetters, _>(move |meeting, _, _| meeting.hand_to(index, claims))
}

/// Holds nothing of anyone's board.
fn cover(next: Scene) -> Html {
    let name = next.view.name_of(next.view.you.id);
    html! {
        <section class="panel rooms-cover" key="cover">
            <h2 role="status">{format!("Pass the device to {name}")}</h2>
            <p class="hint">{"Everyone else: no peeking."}</p>
            <Focused
                label={format!("I am {name}")}
                onclick={hand_to(next, true)}
            />
        </section>
    }
}

fn table(scene: Scene, pass_to: Option<Scene>) -> Html {
    let (view, seat, index) = (scene.view, scene.seat, scene.index);
    let Some(game) = &view.table.game else { return Html::default() };
    let (you, shared) = (view.your_part(), game.settings.mode == Mode::Together);
    let lane = if shared { game.lanes.first() } else { game.lane(view.you.id) };
    let rows = lane.map(|lane| lane.rows()).unwrap_or_default();
    let setting = game.lanes.is_empty();
    let rounds = if setting { Rounds::ONE } else { game.settings.rules.rounds };
    let on_key = room::on::<FiveLetters, _>(move |meeting, _, key| {
        meeting.seat_mut(index).into_iter().for_each(|seat| seat.press(key));
    });
    let seconds = view.clock().map(|left| seat.seconds_left(left));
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
                        refusals={seat.input.refusals}
                        fresh_from={seat.input.fresh_from}
                        {rounds}
                        {rows}
                    />
                }
            }
            if let Some(next) = pass_to {
                <Focused
                    label={format!("Hide this and pass to {}", next.view.name_of(next.view.you.id))}
                    onclick={hand_to(next, false)}
                />
            } else if let Some(you) = you.filter(|you| !you.status.is_finished()) {
                if !setting || you.status == Status::Choosing {
                    <Keyboard alphabet={view.table.list.alphabet.clone()} {marks} {on_key} />
                }
                <div class="cluster centre">
                    <ConfirmButton
                        label="Give up"
                        question="Give up this game? The others play on."
                        onconfirm={scene.act().reform(|()| Action::Move(Move::GiveUp))}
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
            {marks.last().map(|&last| hidden_row(marks.len(), last))}
            <span class="hint">{game.progress(player)}</span>
            {room::reaction(scene, player.id)}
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
        <button type="button" class="button primary once rooms-only" onclick={&props.onclick}>
            {&props.label}
        </button>
    }
}
