//! What is left of earlier meetings: seats to return to, and the user's record.

use std::rc::Rc;

use crate::{
    games::{
        common::shelf::{Item, Kind},
        room::{Place, Record, RoomGame, SavedSeat},
    },
    ui::{
        hooks::{ShelfHandle, use_record, use_shelf},
        room::seat_route,
        widgets::{ConfirmButton, Icon, figures},
    },
};
use yew::prelude::*;

const SEATS_OFFERED: usize = 3;

/// The latest matches that can be taken up again. Saved games has them all.
#[component]
pub fn Seats<G: RoomGame>() -> Html {
    let items = use_shelf((), |shelf| shelf.items(&[Kind::of::<SavedSeat<G>>()]));
    let row = |item: &Rc<Item>| {
        let seat = item.game::<SavedSeat<G>>().filter(|seat| seat.can_resume())?;
        let (kind, id, names) = (item.kind(), item.id.clone(), item.summary().title);
        let label = match (&seat.place, seat.code()) {
            _ if item.is_named() => format!("Resume “{names}”"),
            (Place::Server(_), Some(code)) => {
                format!("Return to room {} as {names}", code.for_reading())
            }
            (Place::OneDevice, _) => format!("Resume the match of {names}"),
            _ => format!("Reopen the room of {names}"),
        };
        Some(html! {
            <li key={item.key()}>
                <a href={seat_route::<G>(&id)}>{label}</a>
                <ConfirmButton
                    icon={(Icon::CLOSE, AttrValue::from("Forget this match"))}
                    label="Forget it"
                    question="Forget this match? There is then no way back to it."
                    onconfirm={move |()| ShelfHandle::run(|shelf, _| shelf.delete(kind, &id))}
                />
            </li>
        })
    };
    let mut rows = items.iter().filter_map(row).take(SEATS_OFFERED).peekable();
    html! { if rows.peek().is_some() { <ul class="rooms-seats">{for rows}</ul> } }
}

#[component]
pub fn OwnRecord<G: RoomGame>() -> Html {
    let record = use_record::<Record<G>>();
    let counts = [
        ("Played", record.played()),
        ("Won", record.won),
        ("Tied", record.tied),
        ("Lost", record.lost),
    ];
    html! {
        if record.played() > 0 {
            <section class="panel stack" aria-label="Your record with friends">
                <h3>{"Your record with friends"}</h3>
                {figures(&counts.map(|(name, count)| (name, count.to_string())))}
            </section>
        }
    }
}
