//! Five Letters. The page holds no secret: it draws what a referee reports.

mod archive;
mod challenge;
mod coach;
mod help;
mod pieces;
mod play;
mod referee;
mod rooms;
mod routes;
mod session;
mod settings;
mod stats;

use veranda::{
    browser::location::{self, Route},
    games::{
        common::Date,
        wordle::{
            INFO,
            player::{Category, Games, Played, Slot},
            word_list::Schedule,
        },
    },
    ui::{
        hooks::{use_route, use_stored, use_today},
        shell::{self, Page},
        widgets::{DialogButton, Icon, Message, Tone, tabs},
    },
};
use yew::prelude::*;

use crate::{
    challenge::ChallengeForm,
    routes::{DAILY, FRIENDS, SOLVER, UNLIMITED, route_of},
};

fn main() {
    shell::start(INFO.name, INFO.under_way, html! { <FiveLetters /> });
}

const TABS: [(&str, &str); 4] =
    [(DAILY, "Daily"), (UNLIMITED, "Unlimited"), (FRIENDS, "Friends"), (SOLVER, "Solver")];

#[component]
fn FiveLetters() -> Html {
    let (route, games, today) = (use_route(), use_stored::<Games>(), use_today());
    let day = use_daily_date(&route, &games, today);
    let slot = match (route.view.as_str(), route.param("code")) {
        ("friends" | "solver", _) => None,
        ("challenge", code) => code.map(|code| Slot::Challenge(code.to_owned())),
        ("unlimited", _) => Some(Slot::Unlimited),
        _ => day.map(Slot::Daily),
    };
    let played = slot.as_ref().and_then(|slot| games.get(slot));
    let category = played.map_or(Category::DAILY, Played::category);
    let game = slot.map(|slot| html! { <play::Play key={route_of(&slot)} slot={slot.clone()} /> });
    let word = route.param("word").unwrap_or_default().to_owned();
    let (tab, body) = match route.view.as_str() {
        "friends" => (FRIENDS, html! { <rooms::Friends /> }),
        "solver" => (SOLVER, html! { <coach::Solver /> }),
        "challenge" => (FRIENDS, game.unwrap_or_else(|| html! { <ChallengeForm {word} /> })),
        "unlimited" => (UNLIMITED, game.unwrap_or_default()),
        _ => (DAILY, game.unwrap_or_else(no_daily_word)),
    };
    let tools = html! {
        <DialogButton icon={Icon::CHART} label="Statistics">
            <stats::AllRecords {category} />
        </DialogButton>
    };
    html! {
        <Page title={INFO.title} help={html! { <help::Help /> }} {tools} settings={html! { <settings::AllSettings /> }}>
            {tabs(&TABS, tab)}
            <>{body}</>
        </Page>
    }
}

/// The date of the daily word that a route asks for, if there is such a word yet.
///
/// Midnight does not take away a game under way: the route is pinned to that game's date.
#[hook]
fn use_daily_date(route: &Route, games: &Games, today: Date) -> Option<Date> {
    let shown = use_mut_ref(|| today);
    let last = Slot::Daily(*shown.borrow());
    let asked = route.param("date");
    let on_todays_page = route.view.is_empty() && asked.is_none();
    let pinned = on_todays_page
        && last != Slot::Daily(today)
        && games.get(&last).is_some_and(Played::is_under_way);
    use_effect_with(pinned, move |&pinned| {
        if pinned {
            location::replace(&route_of(&last));
        }
    });
    if !pinned {
        shown.replace(today);
    }
    match asked {
        None => Some((*shown.borrow()).max(Schedule::FIRST_DAY)),
        Some(text) => text.parse().ok().filter(|date| (Schedule::FIRST_DAY..=today).contains(date)),
    }
}

fn no_daily_word() -> Html {
    let first = Schedule::FIRST_DAY.in_words();
    html! {
        <div class="wordle-challenge">
            <Message tone={Tone::Warning}>
                {format!("That date has no word yet: the archive runs from {first} to today. ")}
                <a href={DAILY}>{"Play today's word"}</a>{"."}
            </Message>
        </div>
    }
}
