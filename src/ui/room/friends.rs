//! One flow over every way to meet.

use yew::prelude::*;

use super::{RoomPage, current, inside, seat_route, start};
use crate::{
    browser::{location, page},
    games::{
        common::Id,
        room::{RoomGame, RoomLink},
    },
    ui::hooks::use_route,
};

#[component]
pub fn Friends<P: RoomPage>() -> Html {
    let (route, running) = (use_route(), current::use_meeting::<P::Game>());
    let meeting = running.as_ref().map(|running| running.meeting());
    let shown = meeting.as_ref().map(|meeting| meeting.id().clone());
    // Version 1 named a seat by its number alone.
    let wanted =
        route.param("seat").and_then(|id| id.parse().map(Id::own).or_else(|_| id.parse()).ok());
    let link =
        RoomLink::PARAMS.iter().find_map(|name| Some(format!("?{name}={}", route.param(name)?)));
    let link = link.map(|query| query.parse::<RoomLink>());

    // The address names this tab's seat, so a reload returns to it and another tab does not.
    let named = use_mut_ref(|| None);
    use_effect_with((shown, wanted, link.is_some()), move |(shown, wanted, has_link)| {
        current::enquire::<P::Game>(wanted.as_ref());
        // A seat that the address names anew was asked for. Otherwise it is the one just left.
        let is_asked_for = named.replace(wanted.clone()) != *wanted && wanted != shown;
        match (shown, wanted) {
            _ if *has_link => {}
            (_, Some(id)) if is_asked_for && current::resume::<P::Game>(id) => {}
            (Some(id), _) => location::replace(&seat_route::<P::Game>(id)),
            (None, Some(_)) => location::replace(P::Game::ROUTE),
            (None, None) => {}
        }
    });

    // On a phone, the button that leads to the next stage is a screen below where that begins.
    let stage =
        meeting.as_ref().map(|it| it.view().map(|view| (view.game_number(), view.is_playing())));
    let last_stage = use_mut_ref(|| stage);
    use_effect_with(stage, move |&stage| {
        if last_stage.replace(stage) != stage {
            page::scroll_to_top();
        }
    });

    match (link, meeting) {
        (Some(link), meeting) => start::arrival::<P>(link, meeting.is_some_and(|it| !it.is_over())),
        (None, Some(meeting)) => inside::view::<P>(&meeting),
        (None, None) => html! { <start::Start<P> /> },
    }
}
