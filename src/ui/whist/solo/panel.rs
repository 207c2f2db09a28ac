//! Beside the table: the score sheet, and the ways to other hands.

use std::rc::Rc;

use veranda::{
    browser::{entropy, location, page},
    games::{
        common::shelf::Item,
        room::RoomGame,
        whist::{INFO, Occasion, Session, rooms::Whist},
    },
    ui::{
        hooks::{ShelfHandle, use_today},
        room::seat_route,
        widgets::{ConfirmButton, Folded, Icon, ShareButton, ShelfButton},
    },
};
use yew::prelude::*;

use super::{Props, deal_file::DealFile};
use crate::{
    routes::{COURSE, DAILY, LESSON, REVIEW, deal_link, return_button},
    score, settings,
};

#[component]
pub fn Panel(Props { session, settings, seating }: &Props) -> Html {
    let deal = *session.play().deal();
    let (today, occasion, rules) = (use_today(), session.occasion(), settings.rules);
    let new_game = move |()| {
        ShelfHandle::start(Session::new_game(rules, entropy::seed()));
        page::scroll_to_top();
    };
    let resume = |item: Rc<Item>| {
        match item.game::<Session>() {
            Some(_) => ShelfHandle::resume(&item),
            None => location::go(&seat_route::<Whist>(&item.id)),
        }
        page::scroll_to_top();
    };
    let review = |hand: usize| {
        let number = hand + 1;
        html! { <a href={format!("{REVIEW}?hand={number}")}>{format!("Review {number}")}</a> }
    };
    html! {
        <section class="panel stack" aria-label="Score and options">
            if let Some(occasion) = occasion {
                <h2>{occasion.name()}</h2>
                <p class="hint">{about(occasion)}</p>
                if let (Some(rival), None) = (session.rivals().last(), session.score()) {
                    <p>
                        <bdi>{rival.player()}</bdi>
                        {format!(" took {}. Finish the hand to compare your cards.", rival.against_par())}
                    </p>
                }
            } else if let Some(game) = session.game() {
                <h2>{"Score sheet"}</h2>
                {score::sheet(&game.sheet(), seating, &review)}
            }
            <div class="whist-options once">
                <a class="button whist-wide" href={Whist::ROUTE}>{"Play with friends"}</a>
                if occasion.is_some() {
                    {return_button(session, **settings, "")}
                } else {
                    <ConfirmButton
                        label="New game"
                        question="Deal a new game? If you have played a card in this one, it stays in Saved games."
                        harmless=true
                        onconfirm={new_game}
                    />
                }
                <ShareButton label="Share deal" text={move |()| deal_link(&deal)} />
                if occasion != Some(Occasion::Daily(today)) {
                    <a class="button" href={DAILY}>{Icon::CALENDAR.view()}{"Daily deal"}</a>
                }
                if occasion != Some(Occasion::Lesson) {
                    <a class="button" href={LESSON}>{"Guided hand"}</a>
                }
                <a class="button" href={COURSE}>{"Lessons"}</a>
                <ShelfButton kinds={INFO.games} onopen={resume} />
            </div>
            <DealFile />
            if occasion != Some(Occasion::Lesson) {
                <Folded summary="Players"><settings::Seats /></Folded>
            }
        </section>
    }
}

fn about(occasion: Occasion) -> String {
    const PAR: &str = "Par is what the Club bot takes from your seat.";
    match occasion {
        Occasion::Daily(date) => {
            format!("One hand, the same for everybody on {}. {PAR}", date.in_words())
        }
        Occasion::Practice => format!("One hand on its own, not counted in your statistics. {PAR}"),
        Occasion::Lesson => "Any legal card will do: the tips follow whatever you play.".into(),
    }
}
