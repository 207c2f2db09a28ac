//! Five Letters. The page holds no secret: it draws what a referee reports.

mod archive;
mod challenge;
mod help;
pub mod pieces;
mod play;
mod referee;
mod session;
mod settings;
mod stats;

use yew::prelude::*;

pub use help::about_host;
pub use referee::{RefereeSettings, chosen_server};
pub use settings::{Lists, any_rounds, length_menu, rounds_menu};

use self::challenge::ChallengeForm;
use crate::{
    browser::location::{self, Route},
    games::{
        coach::Worksheet,
        common::{Date, stored::Stored},
        rooms::SavedSeats,
        word_list::Schedule,
        wordle::player::{Category, Games, Played, Slot},
    },
    ui::{
        coach,
        hooks::{use_route, use_stored, use_today},
        rooms::{self, ROUTE as FRIENDS},
        shell::{Page, Puzzle},
        widgets::{DialogButton, Icon, Message, Tone, tabs},
    },
};

pub const PUZZLE: Puzzle = Puzzle {
    route: "wordle",
    title: "Five Letters",
    page: || html! { <FiveLetters /> },
    help: help::help,
    under_way: &[Games::FORMAT, Worksheet::FORMAT, SavedSeats::FORMAT],
};

const DAILY: &str = "#/wordle";
const UNLIMITED: &str = "#/wordle/unlimited";
const CHALLENGE: &str = "#/wordle/challenge";
const SOLVER: &str = "#/wordle/solver";
const TABS: [(&str, &str); 4] =
    [(DAILY, "Daily"), (UNLIMITED, "Unlimited"), (FRIENDS, "Friends"), (SOLVER, "Solver")];

fn route_of(slot: &Slot) -> String {
    match slot {
        Slot::Daily(date) => format!("{DAILY}/daily?date={date}"),
        Slot::Unlimited => UNLIMITED.to_owned(),
        Slot::Challenge(code) => format!("{CHALLENGE}?code={code}"),
    }
}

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
        <Page puzzle={&PUZZLE} {tools} settings={html! { <settings::AllSettings /> }}>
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
        <div class="fl-challenge">
            <Message tone={Tone::Warning}>
                {format!("That date has no word yet: the archive runs from {first} to today. ")}
                <a href={DAILY}>{"Play today's word"}</a>{"."}
            </Message>
        </div>
    }
}
