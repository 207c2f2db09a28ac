//! The Whist page.

mod arrival;
mod compare;
mod course;
mod friends;
mod help;
mod review;
mod routes;
mod score;
mod settings;
mod solo;
mod statistics;
mod table;

use veranda::{
    browser::{
        entropy,
        location::{self, Route},
        page,
    },
    games::whist::{INFO, Names, Session, Settings},
    ui::{
        hooks::{use_game, use_route, use_stored},
        room::Friends,
        shell::{self, Page},
        widgets::{DialogButton, Icon},
    },
};
use yew::prelude::*;

use self::routes::{COMPARE, TABLE};
use crate::{
    compare::Comparison, course::Course, review::HandReview, solo::OwnTable, statistics::Statistics,
};

fn main() {
    shell::start(&INFO, html! { <Whist /> });
}

#[component]
fn Whist() -> Html {
    let session = use_game(|shelf| {
        (None, Session::new_game(shelf.setting::<Settings>().rules, entropy::seed()))
    });
    let (settings, names, route) = (use_stored::<Settings>(), use_stored::<Names>(), use_route());
    let screen = Screen::of(&route, &session);
    let arriving = screen == Screen::Arrival;
    use_effect_with((route, arriving), |(route, arriving)| {
        if *arriving {
            arrival::arrive(route);
            // Until the deal has been played here, the comparison leads on to the table.
            location::replace(if route.param("rival").is_some() { COMPARE } else { TABLE });
            page::scroll_to_top();
        }
    });
    let seating = |hand| session.seating(hand, settings.players, &names);
    let on_table = session.turn().0;
    let body = match screen {
        Screen::Table => html! {
            <OwnTable session={session.clone()} settings={settings.clone()} seating={seating(on_table)} />
        },
        Screen::Review(hand) => {
            let play = session.plays()[hand];
            let key: String = play.table().cards().iter().map(ToString::to_string).collect();
            let done = html! { <a class="button small" href={TABLE}>{"Done"}</a> };
            html! { <HandReview {key} play={play.clone()} seating={seating(hand)} {done} /> }
        }
        Screen::Comparison => html! {
            <Comparison play={session.play().clone()} seating={seating(on_table)} rivals={session.rivals().to_vec()} />
        },
        Screen::Course => html! { <Course /> },
        Screen::Friends => html! { <Friends<friends::Views> /> },
        Screen::Arrival => Html::default(),
    };
    let layout = matches!(screen, Screen::Table | Screen::Review(_)).then_some("board-and-panel");
    let tools = html! {
        <DialogButton icon={Icon::CHART} label="Statistics"><Statistics /></DialogButton>
    };
    html! {
        <Page title={INFO.title} help={html! { <help::Help /> }} {tools} settings={settings::all(&settings, &session)}>
            {(screen != Screen::Friends).then(friends::way_back)}
            <div class={classes!(layout.unwrap_or("stack"), settings.four_colours.then_some("four-colours"))}>
                {body}
            </div>
        </Page>
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Screen {
    Table,
    /// Of a finished hand, counted from 0.
    Review(usize),
    Comparison,
    Course,
    Friends,
    /// A route that puts something on the table, and then leads there.
    Arrival,
}

impl Screen {
    fn of(route: &Route, session: &Session) -> Self {
        let has_link = ["deal", "result", "rival"].iter().any(|name| route.param(name).is_some());
        match route.view.as_str() {
            "" if !has_link => Self::Table,
            "review" => reviewed(route, session).map_or(Self::Arrival, Self::Review),
            "compare" if session.score().is_some() && !session.rivals().is_empty() => {
                Self::Comparison
            }
            "lessons" => Self::Course,
            "friends" => Self::Friends,
            _ => Self::Arrival,
        }
    }
}

/// The finished hand that a review route names, from 0: by default, the one on the table.
fn reviewed(route: &Route, session: &Session) -> Option<usize> {
    let plays = session.plays();
    let number = route.param("hand").map_or(Some(plays.len()), |number| number.parse().ok())?;
    let hand = number.checked_sub(1)?;
    plays.get(hand)?.table().is_over().then_some(hand)
}
