//! What is left of earlier meetings: seats to return to, and the user's record.

use veranda::{
    games::wordle::rooms::{Place, Record, SavedSeat, SavedSeats},
    ui::{
        hooks::use_stored,
        widgets::{Icon, IconButton, figures},
    },
};
use yew::prelude::*;

use crate::routes::FRIENDS;

/// Matches that can be taken up again.
#[component]
pub fn Seats() -> Html {
    let seats = use_stored::<SavedSeats>();
    let row = |seat: &SavedSeat| {
        let names: Vec<String> = seat.entries.iter().map(|entry| entry.name.to_string()).collect();
        let (id, names) = (seat.id, names.join(", "));
        let label = match (&seat.place, seat.code()) {
            (Place::Server(_), Some(code)) => {
                format!("Return to room {} as {names}", code.for_reading())
            }
            (Place::OneDevice, _) => format!("Resume the match of {names}"),
            _ => format!("Reopen the room of {names}"),
        };
        html! {
            <li>
                <a href={format!("{FRIENDS}?seat={id}")}>{label}</a>
                <IconButton
                    icon={Icon::CLOSE}
                    label="Forget this match"
                    onclick={seats.setter(move |s, _| s.forget(id))}
                />
            </li>
        }
    };
    let mut rows = seats.all().iter().filter(|seat| seat.can_resume()).map(row).peekable();
    html! { if rows.peek().is_some() { <ul class="rooms-seats">{for rows}</ul> } }
}

#[component]
pub fn OwnRecord() -> Html {
    let record = use_stored::<Record>();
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
