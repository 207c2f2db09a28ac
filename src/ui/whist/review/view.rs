//! The table at one card of the hand, and the controls that move along it.

use veranda::{
    browser::{clock, location, page},
    games::{
        cards::{Card, PLAYERS},
        common::text::count,
        whist::{Play, Seat, Seating, Session, Settings, coach::Review, deal_file},
    },
    ui::{
        cards::{Fan, Slot},
        hooks::{ShelfHandle, use_value},
        widgets::{Icon, IconButton, ShareButton, button, download},
    },
};
use yew::prelude::*;

use super::{comments, record, solving};
use crate::{
    routes::{TABLE, deal_link, replay_route},
    table::{TableTop, sorted},
};

#[derive(PartialEq, Properties)]
pub struct Props {
    /// It must not change while the component is shown.
    pub play: Play,
    /// The coach judges the cards of its own seats.
    pub seating: Seating,
    /// The control that leaves the review.
    pub done: Html,
}

#[component]
pub fn HandReview(Props { play, seating, done }: &Props) -> Html {
    let (review, progress) = solving::use_review(play, seating);
    let (step, go) = use_value(0);
    // On a phone the record is below the table that it moves.
    let jump = go.reform(|to| {
        page::scroll_to_top();
        to
    });

    let (before, after) = (play.rewound(step), play.rewound(step + 1));
    let (seat, card) = (before.table().turn(), play.table().cards()[step]);
    let top = TableTop {
        table: after.table(),
        trick: after.table().tricks().next_back().unwrap_or(after.table().current()),
        seating,
        near: seating.you().unwrap_or(Seat::South),
        on_turn: Some(seat),
    };
    let back = step.checked_sub(1);
    let forward = Some(step + 1).filter(|&next| next < play.table().cards().len());
    let mistakes = || review.mistakes().map(|(step, _)| step);
    let mistake = mistakes().find(|&mistake| mistake > step).or(mistakes().next());
    let slots: Vec<Slot> =
        sorted(before.hand(seat)).map(|held| slot(&before, &review, held, card)).collect();
    html! {
        <>
            <div class="card-table whist-review">
                {top.with_corners(html! { <b>{format!("Trick {}", step / PLAYERS + 1)}</b> })}
                <Steps {back} {forward} {mistake} {go} done={done.clone()} />
                <div class="whist-prompt" role="status">{comments::of_card(play, seating, &review, step)}</div>
                <Fan label={format!("{}’s hand", seating.name(seat))} {slots} steady=true />
                <div class="cluster centre">{replay(play, step)}</div>
                <p class="hint whist-caveat">
                    {"The coach judges your cards on what you could see. The numbers on the cards are \
                      hindsight: the tricks that the player’s side ends with, if everybody sees all \
                      four hands and plays perfectly from there."}
                </p>
                <details class="disclosure" open=true>
                    <summary>{"All four hands at this point"}</summary>
                    {record::hands(&Seat::ALL.map(|seat| (seating.seat(seat), before.hand(seat))))}
                </details>
            </div>
            <section class="panel stack" aria-label="The whole hand">
                <h2>{"Review"}</h2>
                <div class="whist-outcome">
                    {progress.or_else(|| comments::summary(play, seating, &review, &jump))}
                </div>
                {record::whole_hand(play, seating, &review, step, &jump)}
                <Links play={play.clone()} seating={seating.clone()} />
            </section>
        </>
    }
}

fn replay(play: &Play, step: usize) -> Html {
    let play = play.clone();
    let onclick = move |()| {
        let players = ShelfHandle::read(|shelf| shelf.setting::<Settings>().players);
        ShelfHandle::start(Session::replay(&play, step, players));
        location::go(TABLE);
        page::scroll_to_top();
    };
    button("small once", Some(Icon::UNDO), "Replay from this card", onclick.into())
}

#[derive(PartialEq, Properties)]
struct LinksProps {
    play: Play,
    seating: Seating,
}

#[component]
fn Links(LinksProps { play, seating }: &LinksProps) -> Html {
    let (link, own) = (deal_link(play.deal()), (play.clone(), seating.clone()));
    let export = move |()| {
        let today = clock::today();
        let pbn = deal_file::to_pbn(&own.0, &own.1, today);
        download(&format!("whist-{today}.pbn"), "application/x-pbn", pbn);
    };
    html! {
        <div class="whist-options once">
            <a class="button" href={replay_route(play.deal())}>{"Replay deal"}</a>
            <ShareButton label="Share deal" text={move |()| link.clone()} />
            {button("whist-wide", Some(Icon::DOWNLOAD), "Download as PBN", export.into())}
        </div>
    }
}

/// The step that each button goes to, if there is one.
#[derive(PartialEq, Properties)]
struct StepsProps {
    back: Option<usize>,
    forward: Option<usize>,
    mistake: Option<usize>,
    go: Callback<usize>,
    done: Html,
}

#[component]
fn Steps(&StepsProps { back, forward, mistake, ref go, ref done }: &StepsProps) -> Html {
    use_effect_with((), |()| {
        page::focus(".whist-steps :enabled");
        page::scroll_to_top();
    });
    let to = |target: Option<usize>| go.reform(move |_| target.unwrap_or_default());
    let onclick = to(mistake);
    let arrow = |icon, label: &'static str, target: Option<usize>| {
        html! { <IconButton {icon} {label} disabled={target.is_none()} onclick={to(target)} /> }
    };
    html! {
        <div class="cluster centre whist-steps" data-focus="">
            {arrow(Icon::LEFT, "Previous card", back)}
            {arrow(Icon::RIGHT, "Next card", forward)}
            <button type="button" class="button small" disabled={mistake.is_none()} {onclick}>
                {"Next mistake"}
            </button>
            {done.clone()}
        </div>
    }
}

fn slot(before: &Play, review: &Review, card: Card, played: Card) -> Slot {
    let step = before.table().cards().len();
    let tricks = review.totals(step).iter().find(|(rated, _)| *rated == card).map(|rated| rated.1);
    let mut note =
        tricks.map(|tricks| format!(", {}", count(tricks.into(), "trick"))).unwrap_or_default();
    if card == played {
        note += ", played";
    }
    Slot {
        dimmed: !before.legal().contains(card),
        raised: card == played,
        badge: tricks.map(|tricks| (tricks, Some(tricks) == review.best(step))),
        note,
        ..Slot::new(card, false)
    }
}
