//! The Whist page.

mod bots;
mod flow;
mod help;
mod last_trick;
mod names;
mod panel;
mod prompt;
mod result;
mod review;
mod routes;
mod settings;
mod statistics;
mod table;
mod table_top;

use veranda::{
    browser::{
        clock, entropy,
        location::{self, Route},
        page,
    },
    games::{
        common::link,
        whist::{Deal, INFO, Occasion, Session, Settings, lesson},
    },
    ui::{
        hooks::{ShelfHandle, use_game, use_route, use_stored},
        shell::{self, Page},
        widgets::{DialogButton, Icon, notices},
    },
};
use yew::prelude::*;

use self::routes::TABLE;
use crate::{review::HandReview, statistics::Statistics, table::LiveTable};

fn main() {
    shell::start(&INFO, html! { <Whist /> });
}

#[component]
fn Whist() -> Html {
    let session = use_game(|shelf| {
        (None, Session::new_game(shelf.setting::<Settings>().rules, entropy::seed()))
    });
    let (settings, route) = (use_stored::<Settings>(), use_route());
    let reviewed = reviewed(&route, &session);
    let arriving = reviewed.is_none() && (!route.view.is_empty() || route.param("deal").is_some());
    use_effect_with((route, arriving), |(route, arriving)| {
        if *arriving {
            arrive(route);
            location::replace(TABLE);
            page::scroll_to_top();
        }
    });
    let body = match reviewed {
        Some(hand) => {
            let (play, players) =
                (session.plays()[hand], session.players_of(hand, settings.players));
            let key: String = play.table().cards().iter().map(ToString::to_string).collect();
            html! { <HandReview {key} play={play.clone()} {players} /> }
        }
        None if arriving => Html::default(),
        None => html! { <LiveTable session={session.clone()} settings={settings.clone()} /> },
    };
    let tools = html! {
        <DialogButton icon={Icon::CHART} label="Statistics"><Statistics /></DialogButton>
    };
    html! {
        <Page title={INFO.title} help={html! { <help::Help /> }} {tools} settings={settings::all(&settings, &session)}>
            <div class={classes!("board-and-panel", settings.four_colours.then_some("four-colours"))}>
                {body}
            </div>
        </Page>
    }
}

/// Puts on the table whatever a route asks for.
fn arrive(route: &Route) {
    let today = clock::today();
    let (occasion, deal) = match (route.view.as_str(), route.param("deal").map(link::unpack)) {
        ("again", Some(Ok(deal))) => {
            return ShelfHandle::start(Session::single(Occasion::Practice, deal));
        }
        (_, Some(Ok(deal))) => (Occasion::of_link(&deal, today), deal),
        (_, Some(Err(error))) => return notices::warn(error.to_string()),
        ("daily", None) => (Occasion::Daily(today), Deal::daily(today)),
        ("learn", None) => (Occasion::Lesson, lesson::deal()),
        _ => return,
    };
    // A link to a daily deal still finds it after its day.
    let is_its_daily = |it: &Session| {
        matches!(it.occasion(), Some(Occasion::Daily(_))) && *it.play().deal() == deal
    };
    if occasion != Occasion::Practice || !ShelfHandle::resume_latest(is_its_daily) {
        ShelfHandle::open(&occasion.id(&deal), Session::single(occasion, deal));
    }
}

/// The finished hand that a review route names, from 0: by default, the one on the table.
fn reviewed(route: &Route, session: &Session) -> Option<usize> {
    let plays = session.plays();
    let number = route.param("hand").map_or(Some(plays.len()), |number| number.parse().ok())?;
    let hand = number.checked_sub(1)?;
    (route.view == "review" && plays.get(hand)?.table().is_over()).then_some(hand)
}
