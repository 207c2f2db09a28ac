//! A finished hand replayed card by card, beside perfect play.

mod record;
mod solving;

use veranda::{
    browser::page,
    games::{
        cards::{Card, PLAYERS},
        common::text::count,
        whist::{Deal, Play, Players, Review, Seat},
    },
    ui::{
        cards::{Fan, Slot, chip},
        hooks::use_value,
        widgets::{Icon, IconButton, ShareButton},
    },
};
use yew::prelude::*;

use super::{
    names,
    routes::{TABLE, deal_link, replay_route},
    table_top::{self, TableTop},
};

#[derive(PartialEq, Properties)]
pub struct Props {
    /// It must not change while the component is shown.
    pub play: Play,
    pub players: Players,
}

#[component]
pub fn HandReview(&Props { ref play, players }: &Props) -> Html {
    let (review, progress) = solving::use_review(play);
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
        players,
        near: players.only_person().unwrap_or(Seat::South),
        on_turn: Some(seat),
    };
    let back = step.checked_sub(1);
    let forward = Some(step + 1).filter(|&next| next < play.table().cards().len());
    let slip = review.slips().find(|&slip| slip > step).or(review.slips().next());
    let slots: Vec<Slot> = table_top::sorted(before.hand(seat))
        .map(|held| slot(&before, &review, held, card))
        .collect();
    html! {
        <>
            <div class="card-table whist-review">
                {top.with_corners(html! { <b>{format!("Trick {}", step / PLAYERS + 1)}</b> })}
                <div class="whist-prompt" role="status">
                    <p><b>{names::does(players, seat, "play")}{" "}{chip(card)}</b></p>
                    <p>{verdict(&review, step, names::side(players, seat.side()))}</p>
                </div>
                <Fan label={format!("{}’s hand", seat.name())} {slots} steady=true />
                <Steps {back} {forward} {slip} {go} />
                <p class="hint whist-caveat">
                    {"Each number is the tricks that the player’s side ends with, if everybody plays \
                      perfectly from there. This assumes open hands: a card that cost a trick may \
                      still have been right on what its player could see."}
                </p>
                {record::hands(&before, players)}
            </div>
            <section class="panel stack" aria-label="The whole hand">
                <h2>{"Review"}</h2>
                <div class="whist-outcome">
                    {progress.or_else(|| summary(play, players, &review))}
                </div>
                {record::whole_hand(play, players, &review, step, &jump)}
                <Links deal={*play.deal()} />
            </section>
        </>
    }
}

#[derive(PartialEq, Properties)]
struct LinksProps {
    deal: Deal,
}

#[component]
fn Links(LinksProps { deal }: &LinksProps) -> Html {
    let link = deal_link(deal);
    html! {
        <div class="whist-options">
            <a class="button" href={replay_route(deal)}>{"Replay deal"}</a>
            <ShareButton label="Share deal" text={move |()| link.clone()} />
        </div>
    }
}

/// The step that each button goes to, if there is one.
#[derive(PartialEq, Properties)]
struct StepsProps {
    back: Option<usize>,
    forward: Option<usize>,
    slip: Option<usize>,
    go: Callback<usize>,
}

#[component]
fn Steps(&StepsProps { back, forward, slip, ref go }: &StepsProps) -> Html {
    use_effect_with((), |()| {
        page::focus(".whist-steps :enabled");
        page::scroll_to_top();
    });
    let to = |target: Option<usize>| go.reform(move |_| target.unwrap_or_default());
    let onclick = to(slip);
    let arrow = |icon, label: &'static str, target: Option<usize>| {
        html! { <IconButton {icon} {label} disabled={target.is_none()} onclick={to(target)} /> }
    };
    html! {
        <div class="cluster centre whist-steps" data-focus="">
            {arrow(Icon::LEFT, "Previous card", back)}
            {arrow(Icon::RIGHT, "Next card", forward)}
            <button type="button" class="button small" disabled={slip.is_none()} {onclick}>
                {"Next slip"}
            </button>
            <a class="button small" href={TABLE}>{"Done"}</a>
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

fn verdict(review: &Review, step: usize, side: &str) -> String {
    let tricks = |number: u8| count(number.into(), "trick");
    match (review.best(step), review.cost(step)) {
        (None, _) => "Not solved yet.".to_owned(),
        (Some(best), 0) => format!("No card does better. {side} can take {}.", tricks(best)),
        (Some(best), cost) => format!("That cost {}. {side} could take {best}.", tricks(cost)),
    }
}

fn summary(play: &Play, players: Players, review: &Review) -> Option<Html> {
    let [side, _] = names::sides(players);
    let (name, taken) = (names::side(players, side), play.table().tricks_won(side));
    let par = review.par(play, side)?;
    let taken = count(taken.into(), "trick");
    let text = format!("{name} took {taken}. With perfect play all round, it takes {par}.");
    Some(html! { <p>{text}</p> })
}
