//! Five Letters with friends: one flow over three ways to meet.

mod meeting;
mod room;
mod start;

use veranda::{
    browser::{location, page},
    games::{
        common::Id,
        wordle::rooms::{RoomLink, SavedSeat},
    },
    ui::hooks::{ShelfHandle, use_route},
};
use yew::prelude::*;

use crate::routes::{FRIENDS, seat_route};

#[component]
pub fn Friends() -> Html {
    let (route, meeting) = (use_route(), meeting::use_meeting());
    let current = meeting.as_ref().map(|meeting| meeting.borrow().id.clone());
    // Version 1 named a seat by its number alone.
    let wanted =
        route.param("seat").and_then(|id| id.parse().map(Id::own).or_else(|_| id.parse()).ok());
    let link = RoomLink::PARAMS.iter().find_map(|name| route.param(name)).map(str::parse);

    // The address names this tab's seat, so a reload returns to it and another tab does not.
    let named = use_mut_ref(|| None);
    use_effect_with(
        (current.clone(), wanted, link.is_some()),
        move |(current, wanted, has_link)| {
            // A seat that the address names anew was asked for. Otherwise it is the one just left.
            let asked = named.replace(wanted.clone()) != *wanted && wanted != current;
            let saved =
                wanted.as_ref().and_then(|id| ShelfHandle::read(|it| it.game::<SavedSeat>(id)));
            match (current, wanted.clone().zip(saved.filter(|seat| seat.can_resume()))) {
                _ if *has_link => {}
                (_, Some((id, saved))) if asked => meeting::resume(id, SavedSeat::clone(&saved)),
                (Some(id), _) => location::replace(&seat_route(id)),
                (None, _) if wanted.is_some() => location::replace(FRIENDS),
                (None, _) => {}
            }
        },
    );

    // On a phone, the button that leads to the next stage is a screen below where that begins.
    let stage = meeting.as_ref().map(|meeting| meeting.borrow().stage());
    let shown = use_mut_ref(|| stage);
    use_effect_with(stage, move |&stage| {
        if shown.replace(stage) != stage {
            page::scroll_to_top();
        }
    });

    match (link, meeting) {
        (Some(link), _) => html! { <start::Arrival {link} busy={current.is_some()} /> },
        (None, Some(meeting)) => room::view(&meeting.borrow()),
        (None, None) => html! { <start::Start /> },
    }
}
