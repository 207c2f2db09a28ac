//! How a game ended, and what to do next.

use std::rc::Rc;

use veranda::{
    browser::{clock, location},
    games::{
        circle::Contest,
        common::Date,
        wordle::{
            circle,
            player::{Played, Slot},
            protocol::{Action, Verdict},
        },
    },
    ui::{
        circle::{NextDaily, ShareResult},
        hooks::{use_board_keys, use_elapsed, use_interval, use_today, use_value},
        widgets::{AfterResult, RESULT_MS, ShareButton, button, notices},
    },
};
use yew::prelude::*;

use super::InList;
use crate::{
    coach::ReviewButton,
    routes::{CHALLENGE, UNLIMITED, route_of},
    session::Command,
};

/// How long the style sheet holds the result back while the last row turns over.
const FADE_IN_MS: u32 = 750;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub played: Played,
    /// The last row is still turning over, so the result waits for it.
    pub fresh: bool,
    pub commands: Callback<Command>,
    pub list: Option<Rc<InList>>,
}

#[component]
pub fn GameResult(Props { played, fresh, commands, list }: &Props) -> Html {
    let (game, today) = (&played.game, use_today());
    let wait_ms = RESULT_MS + if *fresh { FADE_IN_MS } else { 0 };
    let is_seen = use_elapsed((game.token, game.turn), wait_ms);
    let repeatable = played.slot == Slot::Unlimited && game.is_settled() && is_seen;
    use_board_keys(Callback::from({
        let commands = commands.clone();
        move |event: KeyboardEvent| {
            if repeatable && event.key() == "Enter" && !event.repeat() {
                commands.emit(Command::New);
            }
        }
    }));
    let headline = match game.board.outcome {
        Some(end) if !end.won => format!("You lose. The word was {}.", end.spelt()),
        _ => format!("You win in {}.", game.board.rows.len()),
    };
    use_effect_with(game.verdict.map_or_else(|| headline.clone(), truth), |news| {
        notices::announce(news.clone());
    });

    let (text, link) = (played.share_text(), location::link_to(&route_of(&played.slot)));
    let for_circle =
        played.slot.daily().and_then(|it| circle::scored(it, &game.board, played.hinted));
    let next = match (&played.slot, list) {
        (_, Some(list)) => {
            let label = if list.is_last { "See your result" } else { "Next word" };
            html! { <a class="button primary" href={list.next.clone()}>{label}</a> }
        }
        (Slot::Unlimited, _) => {
            button("primary", None, "New game", commands.reform(|()| Command::New))
        }
        (Slot::Daily(daily), _) => {
            let contest = Contest::Word(daily.language);
            html! { <NextDaily {contest}><a class="button" href={UNLIMITED}>{"Keep playing"}</a></NextDaily> }
        }
        _ => html! { <a class="button primary" href={UNLIMITED}>{"Keep playing"}</a> },
    };
    html! {
        <section class={classes!("wordle-result", fresh.then_some("fresh"))} aria-label="Result">
            <h2>{headline}</h2>
            if game.is_settled() {
                if let Some(verdict) = game.verdict {
                    <p>{truth(verdict)}</p>
                }
                <AfterResult {wait_ms}>
                    if let Some(result) = for_circle {
                        <ShareResult {result} {text} />
                    } else if list.is_none() {
                        <ShareButton label="Share" text={move |()| format!("{text}\n{link}")} />
                    }
                    if let Some(answers) = played.answers() {
                        <ReviewButton
                            {answers}
                            rules={game.board.rules}
                            host={game.board.host}
                            rows={game.board.rows.clone()}
                        />
                    }
                    {next}
                </AfterResult>
                {footnotes(played, today, is_seen)}
            } else {
                {call(commands, wait_ms)}
            }
        </section>
    }
}

fn call(commands: &Callback<Command>, wait_ms: u32) -> Html {
    let answer = |name: &'static str, accused| {
        let onclick = commands.reform(move |_| Command::Act(Action::Accuse(accused)));
        button("", None, name, onclick)
    };
    html! {
        <>
            <p>{"Now make your call: did the host play fair?"}</p>
            <AfterResult {wait_ms}>
                {answer("It was honest", false)}{answer("It cheated", true)}
            </AfterResult>
        </>
    }
}

fn truth(verdict: Verdict) -> String {
    let call = if verdict.is_right() { "Right" } else { "Wrong" };
    format!("{call}: the host {}.", if verdict.cheated { "cheated" } else { "was honest" })
}

fn footnotes(played: &Played, today: Date, is_seen: bool) -> Html {
    let word = played.game.board.outcome.map(|end| end.spelt().to_string().to_lowercase());
    let word = word.unwrap_or_default();
    let entry = format!("https://{}.wiktionary.org/wiki/{word}", played.game.board.language);
    html! {
        <div class="wordle-footnotes after-result" inert={!is_seen}>
            if played.hinted {
                <span>{"Played with hints"}</span>
            }
            <a href={entry} target="_blank" rel="noreferrer">{"Look it up on Wiktionary"}</a>
            <a href={format!("{CHALLENGE}?word={word}")}>{"Set it for a friend"}</a>
            if played.slot.daily().is_some_and(|daily| daily.date == today) {
                <Countdown />
            }
        </div>
    }
}

#[component]
fn Countdown() -> Html {
    let left = || clock::ms_until_tomorrow().div_ceil(60_000);
    let (minutes, set_minutes) = use_value(left());
    use_interval(Some(5000), set_minutes.reform(move |()| left()));
    html! { <span>{format!("Next word in {} h {} min", minutes / 60, minutes % 60)}</span> }
}
