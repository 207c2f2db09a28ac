//! Lost for Words: the scored hunt, the word-list game, the maker and the solver.

mod board;
mod engine;
mod handout;
mod help;
mod hunt;
mod list;
mod long_list;
mod make;
mod new_game;
mod parts;
mod printout;
mod recipe_form;
mod records;
mod slot;
mod solve;
mod timer;
mod word_field;

use std::rc::Rc;

use yew::prelude::*;

use crate::{
    browser::location,
    games::{
        common::{link, stored::Stored},
        word_search::{
            self, Checklist, Hunt, HuntPuzzle, LastMade, ListPuzzle, Origin, Preferences, Rules,
            SolverPuzzle,
        },
    },
    ui::{
        hooks::{use_route, use_stored},
        shell::{Page, Puzzle},
        widgets::{DialogButton, Icon, Switch, notices, tabs},
    },
};

pub const PUZZLE: Puzzle = Puzzle {
    route: "words",
    title: "Lost for Words",
    page: || html! { <Words /> },
    help: help::help,
    under_way: &[
        Hunt::FORMAT,
        HuntPuzzle::FORMAT,
        Checklist::FORMAT,
        ListPuzzle::FORMAT,
        LastMade::FORMAT,
        SolverPuzzle::FORMAT,
    ],
};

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
            <h3>{PUZZLE.title}</h3>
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
        <Page puzzle={&PUZZLE} {tools} settings={Some(settings)}>
            {tabs(&views, current)}{view}
        </Page>
    }
}

fn share_link(puzzle: &word_search::Puzzle) -> String {
    location::link_to(&format!("#/words/open?p={}", link::pack(puzzle)))
}

/// A puzzle with a list opens in the word-list game, and a bare matrix in the hunt.
fn open_link(token: &str) {
    match link::unpack::<word_search::Puzzle>(token).map(Rc::new) {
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

fn play_list(puzzle: Rc<word_search::Puzzle>) {
    slot::open(Checklist::new(&puzzle, Origin::Own), puzzle);
    location::go(LIST);
}
