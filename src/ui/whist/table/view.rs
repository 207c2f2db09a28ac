//! The felt, the prompt and the hand, one above the other.

use veranda::{
    games::{
        cards::Card,
        whist::{Seating, Table, bots},
    },
    ui::{
        cards::{Fan, Slot},
        widgets::Icon,
    },
};
use yew::prelude::*;

use super::{
    Flow, Stage, TableTop,
    last_trick::LastTrick,
    prompt::{Aside, Prompt},
    sorted,
    sounds::use_sounds,
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub table: Table,
    pub seating: Seating,
    pub flow: Flow,
    /// For the felt's last corner.
    pub standing: Html,
    /// Once the hand is over: what it scored, and the ways on from it.
    pub summary: Html,
    pub result: Html,
    /// It gives the rule and a tip at every turn.
    #[prop_or_default]
    pub learning: bool,
    /// Under the prompt, on a person's turn.
    #[prop_or_default]
    pub offer: Html,
    /// Before Hint.
    #[prop_or_default]
    pub tools: Html,
}

#[component]
pub fn CardTable(props: &Props) -> Html {
    let &Props { ref table, ref seating, ref flow, learning, .. } = props;
    use_sounds(table, seating);

    // A hint or a refusal belongs to one position, and lapses with it.
    let (asked, now) = (use_state(|| None), (table.clone(), flow.hand));
    let aside = asked.as_ref().filter(|(at, _)| *at == now).map(|&(_, aside)| aside);
    let ask = Callback::from(move |aside| asked.set(Some((now.clone(), aside))));
    let own_turn = if let Stage::Person(view) = &flow.stage { Some(view) } else { None };
    let advice = own_turn.filter(|_| learning || aside == Some(Aside::Hint)).map(bots::club);
    let top = TableTop {
        table,
        trick: table.last().filter(|_| flow.lingers).unwrap_or(table.current()),
        seating,
        near: flow.near,
        on_turn: (!table.is_over()).then(|| table.turn()),
    };
    let prompt = Prompt { table, seating, flow, learning, advice, aside };
    let offer = (own_turn.is_some() && advice.is_none()).then(|| props.offer.clone());
    let can_hint = own_turn.is_some() && advice.is_none();
    html! {
        <div class="card-table">
            {top.with_corners(props.standing.clone())}
            {commentary(table, seating)}
            <div class={classes!("whist-prompt", learning.then_some("lesson"))}>
                <div role="status">{prompt.text().unwrap_or_else(|| props.summary.clone())}</div>
                {prompt.action().or(offer)}
            </div>
            if flow.stage == Stage::Over {
                {props.result.clone()}
            } else {
                {hand(seating, flow, advice.map(|advice| advice.card), &ask)}
                <div class="cluster centre table-tools">
                    {props.tools.clone()}
                    <button type="button" class="button" disabled={!can_hint} onclick={ask.reform(|_| Aside::Hint)}>
                        {Icon::BULB.view()}{"Hint"}
                    </button>
                    <LastTrick table={table.clone()} seating={seating.clone()} near={flow.near} />
                </div>
            }
        </div>
    }
}

fn hand(seating: &Seating, flow: &Flow, advised: Option<Card>, ask: &Callback<Aside>) -> Html {
    let legal = match &flow.stage {
        Stage::Person(view) => Some(view.legal()),
        _ => None,
    };
    let slot = |card| {
        let playable = legal.is_some_and(|legal| legal.contains(card));
        let note = if advised == Some(card) { ", suggested" } else { "" }.to_owned();
        let raised = advised == Some(card) || flow.stage == Stage::Sending(Some(card));
        Slot { dimmed: legal.is_some() && !playable, raised, note, ..Slot::new(card, playable) }
    };
    let (play_card, ask) = (flow.play_card.clone(), ask.clone());
    let onpick = move |card| match legal {
        Some(legal) if legal.contains(card) => play_card.emit(card),
        Some(_) => ask.emit(Aside::MustFollow),
        None => {}
    };
    let slots: Vec<Slot> = sorted(flow.hand).map(slot).collect();
    html! { <Fan label={format!("{}’s hand", seating.name(flow.near))} {slots} {onpick} /> }
}

/// The latest cards in words. A screen reader speaks each line as it is added.
fn commentary(table: &Table, seating: &Seating) -> Html {
    let mut lines = Vec::new();
    for seated in table.tricks().skip(table.tricks_done().saturating_sub(1)) {
        for (seat, card) in seated.plays() {
            let verb = if seat == seated.leader { "lead" } else { "play" };
            let line = format!("{} the {}.", seating.does(seat, verb), card.name());
            lines.push((card.to_string(), line));
        }
        if let (Some(seat), Some((_, card))) = (seated.winner(), seated.best()) {
            lines.push((format!("won {card}"), seating.does(seat, "take") + " the trick."));
        }
    }
    html! {
        <div class="visually-hidden" role="log" aria-label="Cards played">
            {for lines.into_iter().map(|(key, line)| html! { <p {key}>{line}</p> })}
        </div>
    }
}
