//! A room's rubber: its table, its score sheet, and the review of any finished hand.

use veranda::{
    games::{
        cards::CardSet,
        common::text::listed,
        room::Action,
        whist::{
            Seat, Seating, Settings, Sheet, Table, View,
            rooms::{Move, RubberView, Whist},
        },
    },
    ui::{
        hooks::{use_route, use_stored},
        room::{self, Scene},
        widgets::{AfterResult, Message, button},
    },
};
use yew::prelude::*;

use super::{absence::use_absence, lobby, pace::use_pace};
use crate::{
    review::HandReview,
    score,
    table::{CardTable, Flow, Stage},
};

/// The seat of this page whose cards may be shown.
#[derive(Clone, PartialEq)]
struct Holder {
    seat: Seat,
    hand: CardSet,
    /// A card or a claim that has no answer yet.
    sending: Option<Move>,
    act: Callback<Move>,
}

#[derive(PartialEq, Properties)]
struct Props {
    rubber: RubberView,
    seating: Seating,
    holder: Option<Holder>,
    is_live: bool,
    /// The address of this seat.
    route: String,
    /// On one device: shows a seat's cards to its player.
    pass_to: Callback<Seat>,
    /// Every seat of this page has seen enough of the hand.
    ready: Callback<()>,
    /// The way to the next rubber.
    lobby: Html,
}

pub fn view(scene: Scene<Whist>, rubber: &RubberView) -> Html {
    let own: Vec<_> = scene.all().map(|own| own.view.you.id).collect();
    let seating = scene.view.seating(rubber.seats, rubber.setup.bots, &own);
    let holder = match scene.meeting.holder() {
        _ if !scene.on_one_device() => Some(scene),
        Some((index, true)) => Scene::of(scene.meeting, index),
        _ => None,
    };
    let holder = holder.and_then(|own| {
        let index = own.index;
        Some(Holder {
            seat: rubber.seats.of(own.view.you.id)?,
            hand: own.view.table.rubber.as_ref()?.hand,
            sending: own.seat.sending(),
            act: room::on::<Whist, _>(move |meeting, _, step| {
                meeting.seat_mut(index).into_iter().for_each(|seat| seat.make(step));
            }),
        })
    });
    let (seats, hand, count) = (rubber.seats, rubber.turn().0, own.len());
    let pass_to = room::on::<Whist, _>(move |meeting, _, seat| {
        let index = own.iter().position(|&member| seats.at(seat) == Some(member));
        index.into_iter().for_each(|index| meeting.hand_to(index, true));
    });
    let ready = room::on::<Whist, _>(move |meeting, _, ()| {
        (0..count).for_each(|index| meeting.act(index, Action::Move(Move::Ready(hand))));
        // Whoever has the device now must not be shown the last player's new cards.
        meeting.hand_to(0, false);
    });
    let (is_live, route) = (scene.is_live(), room::seat_route::<Whist>(scene.meeting.id()));
    let lobby = html! { if is_live && !scene.view.is_playing() { {lobby::view(scene, "Another?", "Deal again")} } };
    html! { <Rubber key={rubber.number} rubber={rubber.clone()} {seating} {holder} {is_live} {route} {pass_to} {ready} {lobby} /> }
}

#[component]
fn Rubber(props: &Props) -> Html {
    let Props { rubber, seating, .. } = props;
    let settings = use_stored::<Settings>();
    let (table, lingers) = use_pace(rubber, seating, settings.speed);
    use_absence(seating.you().is_some_and(|seat| rubber.stand_ins.contains(&seat)));
    let reviewed = use_route().param("review").and_then(|number| number.parse::<usize>().ok());
    if let Some((key, play)) =
        reviewed.and_then(|it| Some((it, rubber.finished.get(it.checked_sub(1)?)?)))
    {
        let done = html! { <a class="button small" href={props.route.clone()}>{done_label(rubber, seating)}</a> };
        let seating = Seating { stand_ins: Vec::new(), ..seating.clone() };
        return html! { <HandReview {key} play={(**play).clone()} {seating} {done} /> };
    }

    // The sheet must not run ahead of the cards.
    let (hand, is_over) = (rubber.turn().0, table.is_over());
    let scored = rubber.finished.iter().take(hand + usize::from(is_over)).map(|hand| &**hand);
    let sheet = Sheet::of(rubber.setup.rules, scored, !is_over);
    let last = rubber.finished.last().zip(sheet.hands().next_back()).filter(|_| is_over);
    let summary = last.map(|(play, &score)| score::summary(play, score, Some(&sheet), seating));
    let review = |hand: usize| format!("{}&review={}", props.route, hand + 1);
    let link = |hand: usize| html! { <a href={review(hand)}>{format!("Review {}", hand + 1)}</a> };
    html! {
        <>
            <CardTable
                flow={flow(props, &table, lingers)}
                {table}
                seating={seating.clone()}
                standing={score::corner(&sheet, seating)}
                summary={summary.unwrap_or_default()}
                result={next_steps(props, &sheet, review(hand))}
            />
            if seating.own.is_empty() && sheet.winner().is_none() {
                <Message>{"You are watching, and can take a seat for the next rubber."}</Message>
            }
            if is_over {
                {props.lobby.clone()}
            }
            <section class="panel stack" aria-label="Score sheet">
                <h2>{"Score sheet"}</h2>
                {score::sheet(&sheet, seating, &link)}
            </section>
        </>
    }
}

/// Play goes on behind a review, so its way out says who is waiting.
fn done_label(rubber: &RubberView, seating: &Seating) -> &'static str {
    let is_own = |seat: &Seat| seating.own.contains(seat);
    let has_company = rubber.seats.0.iter().flatten().count() > seating.own.len();
    match rubber.table.is_over() {
        false if is_own(&rubber.table.turn()) => "Done: your turn",
        true if has_company && !rubber.awaited.is_empty() && rubber.awaited.iter().all(is_own) => {
            "Done: all are waiting"
        }
        _ => "Done",
    }
}

/// `table` is the part of the rubber's that has been shown.
fn flow(props: &Props, table: &Table, lingers: bool) -> Flow {
    let Props { rubber, seating, holder, .. } = props;
    let (seat, turn, has_caught_up) = (table.turn(), rubber.turn(), *table == rubber.table);
    let near = holder.as_ref().map_or(Seat::South, |holder| holder.seat);
    let unshown = rubber.table.plays().skip(table.cards().len()).filter(|play| play.0 == near);
    let held = holder.as_ref().map(|holder| holder.hand | unshown.map(|play| play.1).collect());
    let held = held.unwrap_or_default() - table.played();
    let stage = match holder.as_ref().filter(|holder| holder.seat == seat) {
        _ if table.is_over() => Stage::Over,
        _ if !has_caught_up || !props.is_live || !seating.own.contains(&seat) => Stage::Pause,
        None => Stage::Handover(seat),
        Some(Holder { sending: Some(Move::Play(card, _)), .. }) => Stage::Sending(Some(*card)),
        Some(Holder { sending: Some(_), .. }) => Stage::Sending(None),
        Some(_) => View::of(table.clone(), held).map_or(Stage::Pause, Stage::Person),
    };
    let act = holder.as_ref().map(|holder| holder.act.clone()).unwrap_or_default();
    let is_theirs =
        seating.you().is_some() || matches!(stage, Stage::Person(_) | Stage::Sending(_));
    Flow {
        hand: if is_theirs { held } else { CardSet::EMPTY },
        stage,
        lingers,
        near,
        play_card: act.reform(move |card| Move::Play(card, turn)),
        claim: act.reform(move |()| Move::Claim(turn)),
        proceed: props.pass_to.reform(move |()| seat),
    }
}

fn next_steps(props: &Props, sheet: &Sheet, review: String) -> Html {
    let Props { rubber, seating, .. } = props;
    let awaited: Vec<String> = rubber.awaited.iter().map(|&seat| seating.name(seat)).collect();
    html! {
        <AfterResult class="whist-result" focus=true>
            if sheet.winner().is_none() && props.is_live {
                if rubber.awaited.iter().any(|seat| seating.own.contains(seat)) {
                    {button("primary", None, score::next(sheet), props.ready.clone())}
                } else if !awaited.is_empty() {
                    <p role="status">{format!("Waiting for {}.", listed(&awaited))}</p>
                }
            }
            <a class="button" href={review}>{"Review the hand"}</a>
        </AfterResult>
    }
}
