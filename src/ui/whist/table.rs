//! The table while a hand is being played.

use veranda::{
    games::{
        cards::Card,
        whist::{Occasion, Play, Players, Session, Settings, bots},
    },
    ui::{
        cards::{Fan, Slot},
        hooks::{GameHandle, StoredHandle},
        widgets::{Icon, undo_button},
    },
};
use yew::prelude::*;

use super::{
    flow::{Flow, Stage, use_flow},
    last_trick::LastTrick,
    names,
    panel::Panel,
    prompt::{Aside, Prompt},
    result::result,
    table_top::{self, TableTop},
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub session: GameHandle<Session>,
    pub settings: StoredHandle<Settings>,
}

#[component]
pub fn LiveTable(Props { session, settings }: &Props) -> Html {
    let play = session.play();
    let (table, players) = (play.table(), session.players(settings.players));
    let flow = use_flow(session, **settings);

    // A hint or a refusal belongs to one position, and lapses with it.
    let asked = use_state(|| None::<(Play, Aside)>);
    let aside = asked.as_ref().filter(|(at, _)| at == play).map(|&(_, aside)| aside);
    let ask = Callback::from({
        let (asked, play) = (asked.setter(), play.clone());
        move |aside| asked.set(Some((play.clone(), aside)))
    });
    let learning = session.occasion() == Some(Occasion::Lesson);
    let advice = match &flow.stage {
        Stage::Person(view) if learning || aside == Some(Aside::Hint) => Some(bots::club(view)),
        _ => None,
    };

    let top = TableTop {
        table,
        trick: table.last().filter(|_| flow.lingers).unwrap_or(table.current()),
        players,
        near: flow.near,
        on_turn: (!table.is_over()).then(|| table.turn()),
    };
    let prompt = Prompt { play, session, players, flow: &flow, advice, aside };
    let can_hint = matches!(flow.stage, Stage::Person(_)) && advice.is_none();
    html! {
        <>
            <div class="card-table">
                {top.with_corners(standing(session, players))}
                {commentary(play, players)}
                <div class={classes!("whist-prompt", learning.then_some("lesson"))}>
                    <div role="status">{prompt.text()}</div>
                    {prompt.action()}
                </div>
                if flow.stage == Stage::Over {
                    {result(session, **settings)}
                } else {
                    {hand(play, &flow, advice.map(|advice| advice.card), &ask)}
                    <div class="cluster centre table-tools">
                        {undo_button("", session)}
                        <button type="button" class="button" disabled={!can_hint} onclick={ask.reform(|_| Aside::Hint)}>
                            {Icon::BULB.view()}{"Hint"}
                        </button>
                        <LastTrick play={play.clone()} {players} near={flow.near} />
                    </div>
                }
            </div>
            <Panel deal={*play.deal()} session={session.clone()} settings={settings.clone()} />
        </>
    }
}

fn hand(play: &Play, flow: &Flow, advised: Option<Card>, ask: &Callback<Aside>) -> Html {
    let legal = match &flow.stage {
        Stage::Person(view) => Some(view.legal()),
        _ => None,
    };
    let slot = |card| {
        let playable = legal.is_some_and(|legal| legal.contains(card));
        let raised = advised == Some(card);
        let note = if raised { ", suggested" } else { "" }.to_owned();
        Slot { dimmed: legal.is_some() && !playable, raised, note, ..Slot::new(card, playable) }
    };
    let (play_card, ask) = (flow.play_card.clone(), ask.clone());
    let onpick = move |card| match legal {
        Some(legal) if legal.contains(card) => play_card.emit(card),
        Some(_) => ask.emit(Aside::MustFollow),
        None => {}
    };
    let slots: Vec<Slot> =
        table_top::sorted(play.hand(flow.near)).filter(|_| flow.face_up).map(slot).collect();
    html! { <Fan label={format!("{}’s hand", flow.near.name())} {slots} {onpick} /> }
}

/// The game's points, or which single hand this is.
fn standing(session: &Session, players: Players) -> Html {
    match (session.occasion(), session.game()) {
        (Some(occasion), _) => html! { <b>{occasion.name()}</b> },
        (None, Some(game)) => html! {
            <>
                <span>{format!("Game to {} ", game.rules().target.points())}</span>
                {table_top::both(players, game.totals())}
            </>
        },
        (None, None) => Html::default(),
    }
}

/// The latest cards in words. A screen reader speaks each line as it is added.
fn commentary(play: &Play, players: Players) -> Html {
    let mut lines = Vec::new();
    let recent = play.table().tricks_done().saturating_sub(1);
    for seated in play.table().tricks().skip(recent) {
        for (seat, card) in seated.plays() {
            let verb = if seat == seated.leader { "lead" } else { "play" };
            let line = format!("{} the {}.", names::does(players, seat, verb), card.name());
            lines.push((card.to_string(), line));
        }
        if let (Some(seat), Some((_, card))) = (seated.winner(), seated.best()) {
            lines.push((format!("won {card}"), names::does(players, seat, "take") + " the trick."));
        }
    }
    html! {
        <div class="visually-hidden" role="log" aria-label="Cards played">
            {for lines.into_iter().map(|(key, line)| html! { <p {key}>{line}</p> })}
        </div>
    }
}
