//! Following a friend's link: to a room, with an invitation, or with a reply.

use std::rc::Rc;

use veranda::{
    browser::{self, location, socket::ServerAddress},
    games::{
        common::shelf::{Item, Kind},
        wordle::{
            player::Settings,
            rooms::{Role, RoomLink, RoomLinkError, SavedSeat},
        },
    },
    ui::{
        hooks::{use_shelf, use_stored},
        widgets::{Busy, Icon, Message, Tone},
    },
};
use yew::prelude::*;

use super::{NetworkSettings, handover::Handover, server_needed::ServerNeeded, use_name};
use crate::{
    referee::chosen_server,
    rooms::meeting,
    routes::{FRIENDS, seat_route},
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub link: Result<RoomLink, RoomLinkError>,
    /// This page is in a room already.
    pub busy: bool,
}

#[component]
pub fn Arrival(props: &Props) -> Html {
    let back = if props.busy { "Back to your room" } else { "Other ways to play with friends" };
    let body = match props.link.clone() {
        Err(why) => html! { <Message tone={Tone::Error}>{why.to_string()}</Message> },
        Ok(RoomLink::Direct(reply)) if reply.role == Role::Reply => {
            html! { <Handover token={reply.token()} /> }
        }
        Ok(link) => html! { <Join {link} busy={props.busy} /> },
    };
    html! {
        <div class="rooms-narrow stack">
            <a class="rooms-back" href={FRIENDS}>{Icon::LEFT.view()}{back}</a>
            {body}
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct JoinProps {
    link: RoomLink,
    busy: bool,
}

#[component]
fn Join(props: &JoinProps) -> Html {
    let ((name_field, name), server, seats) =
        (use_name(), use_server(), use_shelf((), |shelf| shelf.items(&[Kind::of::<SavedSeat>()])));
    let (title, code) = match &props.link {
        &RoomLink::Room(code) => (format!("Join room {}", code.for_reading()), Some(code)),
        RoomLink::Direct(_) => ("You are invited to play Five Letters".to_owned(), None),
    };
    let server = match (code, server) {
        (Some(_), None) => return html! { <Busy label="Looking for the server…" /> },
        (Some(_), Some(None)) => return html! { <><h2>{title}</h2><ServerNeeded /></> },
        (_, server) => server.flatten(),
    };
    let link = props.link.clone();
    let onsubmit = move |event: SubmitEvent| {
        event.prevent_default();
        let Some(name) = name.emit(()) else { return };
        match (link.clone(), &server) {
            (RoomLink::Room(code), Some(server)) => meeting::join(server, code, name),
            (RoomLink::Direct(invitation), _) => meeting::answer(invitation, name),
            (RoomLink::Room(_), None) => {}
        }
        location::replace(FRIENDS);
    };
    let back = |item: &Rc<Item>| {
        let seat = item.game::<SavedSeat>().filter(|it| it.can_resume() && it.code() == code)?;
        let name = seat.entries.first().map(|entry| entry.name.to_string()).unwrap_or_default();
        let href = seat_route(&item.id);
        Some(html! { <a class="button" {href}>{format!("Return to your seat as {name}")}</a> })
    };
    html! {
        <>
            <h2>{title}</h2>
            if props.busy {
                <Message tone={Tone::Warning}>
                    {"Joining takes you out of the room that you are in."}
                </Message>
            }
            {for seats.iter().filter_map(back)}
            <form class="stack" data-focus="" {onsubmit}>
                {name_field}
                <button class="button primary">{"Join"}</button>
            </form>
            if code.is_none() {
                <NetworkSettings />
            }
        </>
    }
}

/// The server for a room's code. The outer `None` lasts while the page is finding out.
///
/// A link to a room opens its server's own page, so that comes before the settings.
#[hook]
fn use_server() -> Option<Option<ServerAddress>> {
    let (server, settings) = (use_state(|| None), use_stored::<Settings>());
    let found = server.setter();
    use_effect_with(settings.referee.clone(), move |_| {
        browser::spawn(async move {
            let own = ServerAddress::of_this_page().await;
            found.set(Some(if own.is_some() { own } else { chosen_server().await }));
        });
    });
    (*server).clone()
}
