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
        whist::{Deal, INFO, Play, Rules, Session, Settings},
    },
    ui::{
        hooks::{use_autosave, use_route, use_stored},
        shell::{self, Page},
        widgets::{DialogButton, Icon, notices},
    },
};
use yew::prelude::*;

use self::routes::TABLE;
use crate::{review::HandReview, statistics::Statistics, table::LiveTable};

fn main() {
    shell::start(INFO.name, INFO.under_way, html! { <Whist /> });
}

#[component]
fn Whist() -> Html {
    let (session, settings, route) =
        (use_autosave::<Session>(), use_stored::<Settings>(), use_route());
    let players = session.players(settings.players);
    let reviewed = reviewed(&route, &session);
    let arriving = reviewed.is_none() && (!route.view.is_empty() || route.param("deal").is_some());
    use_effect_with((route, arriving, session.play().is_none()), {
        let (session, rules) = (session.clone(), settings.rules);
        move |(route, arriving, empty)| {
            if *arriving || *empty {
                session.update(|session| arrive(session, route, rules));
                location::replace(TABLE);
                page::scroll_to_top();
            }
        }
    });
    let body = match (reviewed, session.play()) {
        (Some(play), _) => {
            let key: String = play.table().cards().iter().map(ToString::to_string).collect();
            html! { <HandReview {key} play={play.clone()} {players} /> }
        }
        (None, Some(play)) if !arriving => html! {
            <LiveTable play={play.clone()} session={session.clone()} settings={settings.clone()} />
        },
        _ => Html::default(),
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

/// Puts on the table whatever a route asks for, or else a new game if the table is empty.
fn arrive(session: &mut Session, route: &Route, rules: Rules) {
    match (route.view.as_str(), route.param("deal").map(link::unpack::<Deal>)) {
        (_, Some(Ok(deal))) => session.practise(deal),
        (_, Some(Err(error))) => notices::warn(error.to_string()),
        ("daily", None) => session.open_daily(clock::today()),
        ("learn", None) => session.open_lesson(),
        _ => {}
    }
    if session.play().is_none() {
        session.new_game(rules, entropy::seed());
    }
}

/// The finished hand that a review route names: one of the game's, or the one on the table.
fn reviewed<'a>(route: &Route, session: &'a Session) -> Option<&'a Play> {
    let play = match route.param("hand") {
        Some(number) => {
            session.game()?.sheet().get(number.parse::<usize>().ok()?.checked_sub(1)?)?.0
        }
        None => session.play()?,
    };
    (route.view == "review" && play.table().is_over()).then_some(play)
}
