//! The way to everything that is saved: boards, matches, the solver's sheets and word lists.

use std::rc::Rc;

use crate::{
    browser::{location, page},
    games::{
        common::shelf::Item,
        wordle::{
            INFO,
            player::{ChosenList, OwnLists, Played},
            rooms::{FiveLetters, SavedSeat},
        },
    },
    ui::{hooks::ShelfHandle, room::seat_route, widgets::ShelfButton},
};
use yew::prelude::*;

use super::routes::{SOLVER, UNLIMITED, route_of, saved_route};

pub fn button() -> Html {
    let shows = |item: Rc<Item>| item.game::<SavedSeat>().is_none_or(|seat| seat.can_resume());
    html! { <ShelfButton class="small quiet" kinds={INFO.games} onopen={open} {shows} /> }
}

fn open(item: Rc<Item>) {
    let id = &item.id;
    let route = if let Some(played) = item.game::<Played>() {
        if played.slot.id().as_ref() == Some(id) { route_of(&played.slot) } else { saved_route(id) }
    } else if item.game::<SavedSeat>().is_some() {
        seat_route::<FiveLetters>(id)
    } else if item.kind() == OwnLists::KIND {
        ShelfHandle::run(|shelf, _| shelf.change_setting(|it| *it = ChosenList(Some(id.clone()))));
        UNLIMITED.to_owned()
    } else {
        ShelfHandle::resume(&item);
        SOLVER.to_owned()
    };
    location::go(&route);
    page::scroll_to_top();
}
