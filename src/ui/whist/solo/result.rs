//! Where to go from a finished hand.

use veranda::{
    browser::{entropy, page},
    games::{
        circle::Contest,
        common::Date,
        room::Profile,
        whist::{Action, Game, Occasion, Session, SharedResult, circle},
    },
    ui::{
        circle::{NextDaily, ShareResult},
        hooks::{ShelfHandle, use_stored},
        widgets::{AfterResult, ShareButton, button},
    },
};
use yew::prelude::*;

use super::Props;
use crate::{
    routes::{COMPARE, REVIEW, result_link, return_button},
    score,
};

#[component]
pub fn NextSteps(Props { session, settings, seating }: &Props) -> Html {
    let (settings, sheet, deal) =
        (**settings, session.game().map(Game::sheet), *session.play().deal());
    let next_hand = session.on(|()| Action::DealNext { seed: entropy::seed() });
    let new_game = move |()| ShelfHandle::start(Session::new_game(settings.rules, entropy::seed()));

    let profile = use_stored::<Profile>();
    let is_shared = session.occasion().is_some_and(|it| it != Occasion::Lesson);
    let own = SharedResult::own(session.play(), seating, &profile).filter(|_| is_shared);
    let daily =
        if let Some(Occasion::Daily(date)) = session.occasion() { Some(date) } else { None };
    let rival = |rival: &SharedResult| {
        html! { <li><bdi>{rival.player()}</bdi>{": "}<b>{rival.against_par()}</b></li> }
    };
    html! {
        <>
            if let Some(own) = &own {
                <ul class="whist-rivals" aria-label="Results">
                    <li>{"You: "}<b>{own.against_par()}</b></li>
                    {for session.rivals().iter().map(rival)}
                </ul>
            }
            <AfterResult class="whist-result" focus=true>
                if let Some(sheet) = &sheet {
                    if sheet.winner().is_some() {
                        {button("primary", None, "Play again", new_game.into())}
                    } else {
                        {button("primary", None, score::next(sheet), next_hand)}
                    }
                } else if !session.rivals().is_empty() {
                    <a class="button primary" href={COMPARE}>{"Compare card by card"}</a>
                } else if daily.is_none() {
                    {return_button(session, settings, "primary")}
                }
                {own.map(|own| share(own, daily))}
                <a class="button" href={REVIEW}>{"Review the hand"}</a>
                if daily.is_some() {
                    <NextDaily contest={Contest::Deal}>{return_button(session, settings, "")}</NextDaily>
                }
                if let Some(occasion @ (Occasion::Practice | Occasion::Lesson)) = session.occasion() {
                    {button("", None, "Play it again", Callback::from(move |()| {
                        ShelfHandle::start(Session::single(occasion, deal));
                        page::scroll_to_top();
                    }))}
                }
            </AfterResult>
        </>
    }
}

/// A daily's result goes to the circle, and any other leads to its deal.
fn share(own: SharedResult, daily: Option<Date>) -> Html {
    if let Some(result) = daily.and_then(|date| circle::scored(date, &own)) {
        let text = format!("Whist, {}: {}", result.entry.date.in_words(), own.against_par());
        return html! { <ShareResult {result} {text} /> };
    }
    let text = move |()| format!("Whist: {}\n{}", own.against_par(), result_link(&own));
    html! { <ShareButton label="Share result" {text} /> }
}
