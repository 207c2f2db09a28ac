//! Five Letters. The page holds no secret: it draws what a referee reports.

mod archive;
mod challenge;
mod coach;
mod help;
mod list_round;
mod openers;
mod play;
mod session;
mod settings;
mod stats;

use veranda::{
    browser::location::{self, Route},
    games::{
        common::{Date, Id},
        wordle::{
            Daily, INFO, Language,
            player::{Category, Played, Settings, Slot},
            word_list::Schedule,
        },
    },
    ui::{
        hooks::{ShelfHandle, use_route, use_shelf, use_stored, use_today},
        letters::{pieces, referee, routes, saved},
        shell::{self, Page},
        widgets::{DialogButton, Icon, Message, Tone, tabs},
    },
};
use yew::prelude::*;

use crate::{
    challenge::ChallengeForm,
    routes::{DAILY, FRIENDS, SOLVER, TABS, UNLIMITED, route_of},
    session::Subject,
};

fn main() {
    shell::start(&INFO, html! { <FiveLetters /> });
}

#[component]
fn FiveLetters() -> Html {
    let (route, today) = (use_route(), use_today());
    let chosen = use_stored::<Settings>().language();
    let day = use_daily(&route, today, chosen);
    use_effect_with(route.view == "play", |&is_asked| is_asked.then(carry_on).unwrap_or(()));
    let saved = route.param("id").and_then(|id| id.parse::<Id>().ok());
    let saved = use_shelf(saved.clone(), move |shelf| Subject::saved(shelf, saved.as_ref()?));
    let subject = match (route.view.as_str(), route.text("code")) {
        ("solver" | "openers" | "list" | "play", _) => None,
        ("challenge", code) => code.map(|code| Slot::Challenge(code).into()),
        ("saved", _) if saved.is_some() => saved,
        ("unlimited" | "saved", _) => Some(Slot::Unlimited.into()),
        _ => day.map(|daily| Slot::Daily(daily).into()),
    };
    let category = use_shelf(subject.clone(), {
        let subject = subject.clone();
        move |shelf| Some(subject.as_ref()?.item(shelf)?.game::<Played>()?.category())
    });
    let category = category.unwrap_or(Category::daily(chosen));
    let is_daily = matches!(subject, Some(Subject { slot: Slot::Daily(_), .. }));
    let game = subject.map(|it| html! { <play::Play key={it.route()} subject={it.clone()} /> });
    let word = route.text("word").unwrap_or_default();
    let (tab, body) = match route.view.as_str() {
        "solver" => (SOLVER, html! { <coach::Solver /> }),
        "openers" => (SOLVER, html! { <openers::Openers /> }),
        "play" => (UNLIMITED, Html::default()),
        "list" => (UNLIMITED, html! { <list_round::ListView /> }),
        "challenge" => (FRIENDS, game.unwrap_or_else(|| html! { <ChallengeForm {word} /> })),
        "unlimited" | "saved" if !is_daily => (UNLIMITED, game.unwrap_or_default()),
        _ => (DAILY, game.unwrap_or_else(no_daily_word)),
    };
    let tools = html! {
        <DialogButton icon={Icon::CHART} label="Statistics">
            <stats::AllRecords {category} />
            <coach::SkillAndLuck />
        </DialogButton>
    };
    html! {
        <Page title={INFO.title} help={html! { <help::Help language={category.language} /> }} {tools} settings={html! { <settings::AllSettings /> }}>
            {tabs(&TABS, tab)}
            <>{body}</>
        </Page>
    }
}

/// Leads to the latest game that is under way, which the home page names, or else to a new word.
fn carry_on() {
    let latest = ShelfHandle::read(|it| Subject::saved(it, &it.find(Played::is_under_way)?.id));
    match latest.filter(|it| it.slot != Slot::Unlimited) {
        Some(subject) => location::replace(&subject.route()),
        None => {
            ShelfHandle::resume_latest(Played::is_under_way);
            location::replace(UNLIMITED);
        }
    }
}

/// The daily word that a route asks for, if there is such a word yet.
///
/// Midnight does not take away a game under way: the route is pinned to that game's date.
#[hook]
fn use_daily(route: &Route, today: Date, chosen: Language) -> Option<Daily> {
    let shown = use_mut_ref(|| today);
    let last = Daily { date: *shown.borrow(), language: chosen };
    let asked = route.param("date");
    let on_todays_page = route.view.is_empty() && asked.is_none();
    let pinned = on_todays_page
        && last.date != today
        && ShelfHandle::read(|it| it.game::<Played>(&last.id()))
            .is_some_and(|it| it.is_under_way());
    use_effect_with(pinned, move |&pinned| {
        if pinned {
            location::replace(&route_of(&Slot::Daily(last)));
        }
    });
    if !pinned {
        shown.replace(today);
    }
    // A link with a date names its word whatever the settings are.
    let unnamed = if asked.is_some() { Language::ENGLISH } else { chosen };
    let language = route.param("language").map_or(Ok(unnamed), str::parse).ok()?;
    let date = match asked {
        None => (*shown.borrow()).max(Schedule::FIRST_DAY),
        Some(text) => text.parse().ok().filter(|it| (Schedule::FIRST_DAY..=today).contains(it))?,
    };
    Some(Daily { date, language })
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
