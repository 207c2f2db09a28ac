//! Lost for Words: the scored hunt, the word-list game, the maker and the solver.

mod board;
mod handout;
mod help;
mod hunt;
mod jobs;
mod list;
mod long_list;
mod make;
mod new_game;
mod parts;
mod recipe_form;
mod records;
mod slot;
mod solve;
mod timer;
mod word_field;

use std::rc::Rc;

use veranda::{
    browser::location,
    games::{
        common::link,
        words,
        words::{Checklist, Hunt, INFO, Origin, Preferences, Rules},
    },
    ui::{
        hooks::{use_route, use_stored},
        shell,
        shell::Page,
        widgets::{DialogButton, Icon, Switch, notices, tabs},
    },
};
use yew::prelude::*;

fn main() {
    shell::start(INFO.name, INFO.under_way, html! { <Words /> });
}

const HUNT: &str = "#/words";
const LIST: &str = "#/words/list";
const MAKE: &str = "#/words/make";
const SOLVE: &str = "#/words/solve";

#[component]
fn Words() -> Html {
    let (route, preferences) = (use_route(), use_stored::<Preferences>());
    let token = (route.view == "open").then(|| route.param("p").unwrap_or_default().to_owned());
    use_effect_with(token, |token| token.iter().for_each(|token| open_link(token)));
    let (current, view) = match route.view.as_str() {
        "list" => (LIST, html! { <list::ListView /> }),
        "make" => (MAKE, html! { <make::MakeView /> }),
        "solve" => (SOLVE, html! { <solve::SolveView /> }),
        "open" => (LIST, Html::default()),
        _ => (HUNT, html! { <hunt::HuntView /> }),
    };
    let tools = html! {
        <DialogButton icon={Icon::CHART} label="Best scores"><records::RecordsView /></DialogButton>
    };
    let settings = html! {
        <>
            <h3>{INFO.title}</h3>
            <Switch
                label="Show a timer"
                hint="It stops while the page is out of sight."
                checked={preferences.timer}
                onchange={preferences.setter(|preferences, on| preferences.timer = on)}
            />
        </>
    };
    let views = [(HUNT, "Hunt"), (LIST, "Daily & themes"), (MAKE, "Make"), (SOLVE, "Solve")];
    html! {
        <Page title={INFO.title} help={html! { <help::Help /> }} {tools} settings={Some(settings)}>
            {tabs(&views, current)}{view}
        </Page>
    }
}

fn share_link(puzzle: &words::Puzzle) -> String {
    location::link_to(&format!("#/words/open?p={}", link::pack(puzzle)))
}

/// A puzzle with a list opens in the word-list game, and a bare matrix in the hunt.
fn open_link(token: &str) {
    match link::unpack::<words::Puzzle>(token).map(Rc::new) {
        Ok(puzzle) if puzzle.words().is_empty() => {
            slot::open(Hunt::new(puzzle.grid(), Rules::default()), puzzle);
            location::replace(HUNT);
        }
        Ok(puzzle) => {
            slot::open(Checklist::new(&puzzle, Origin::Own), puzzle);
            location::replace(LIST);
        }
        Err(error) => {
            notices::warn(error.to_string());
            location::replace(HUNT);
        }
    }
}

fn play_list(puzzle: Rc<words::Puzzle>) {
    slot::open(Checklist::new(&puzzle, Origin::Own), puzzle);
    location::go(LIST);
}
