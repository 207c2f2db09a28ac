//! Lost for Words: the scored hunt, the word-list game, the maker, the projector and the solver.

mod board;
mod booklet;
mod finish;
mod fitted;
mod handout;
mod help;
mod hunt;
mod jobs;
mod link;
mod list;
mod list_field;
mod long_list;
mod make;
mod new_game;
mod parts;
mod projector;
mod records;
mod routes;
mod saved;
mod share;
mod solve;
mod timer;
mod word_field;
mod word_list;

use veranda::{
    games::words::{INFO, Preferences},
    ui::{
        hooks::{use_route, use_stored},
        shell::{self, Page},
        widgets::{DialogButton, Icon, Switch, tabs},
    },
};
use yew::prelude::*;

use self::routes::{HUNT, LIST, MAKE, SOLVE};

fn main() {
    shell::start(&INFO, html! { <Words /> });
}

#[component]
fn Words() -> Html {
    let (route, preferences) = (use_route(), use_stored::<Preferences>());
    let token = route.param("p").unwrap_or_default().to_owned();
    let (current, view) = match route.view.as_str() {
        "list" => (LIST, html! { <list::ListView /> }),
        "today" => (LIST, html! { <list::ListView key="today" /> }),
        "make" => (MAKE, html! { <make::MakeView /> }),
        "booklet" => (MAKE, html! { <booklet::BookletView /> }),
        "projector" => return html! { <projector::ProjectorView /> },
        "solve" => (SOLVE, html! { <solve::SolveView /> }),
        "open" => (LIST, html! { <link::OpenLink {token} /> }),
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
