//! Before a room: choosing how to meet, or arriving by a friend's link.

mod arrival;
mod device;
mod network;

pub use arrival::{Arrival, Link};
pub use network::{NetworkSettings, Trouble};
use yew::prelude::*;

use super::{ROUTE, meeting};
use crate::{
    browser::{self, location, page, socket::ServerAddress},
    games::{
        rooms::{Name, Place, Profile, Record, SavedSeat, SavedSeats},
        wordle::player::Settings,
    },
    ui::{
        hooks::use_stored,
        widgets::{Dialog, Icon, IconButton, Prompt, TextField, figures},
        wordle::{RefereeSettings, chosen_server},
    },
};

const PHONE: Icon = Icon("M7 3h10v18H7zM11 18h2");
const LINKED: Icon = Icon("M2 6h7v12H2zM15 6h7v12h-7zM9 12h6");
const SERVER: Icon = Icon("M4 4h16v7H4zM4 13h16v7H4zM7.5 7.5h.1M7.5 16.5h.1");

/// The server for rooms. The outer `None` lasts while the page is finding out.
///
/// A link to a room opens its server's own page, so `by_link` puts that before the settings.
#[hook]
fn use_server(by_link: bool) -> Option<Option<ServerAddress>> {
    let (server, settings) = (use_state(|| None), use_stored::<Settings>());
    let found = server.setter();
    use_effect_with(settings.referee.clone(), move |_| {
        browser::spawn(async move {
            let own = if by_link { ServerAddress::of_this_page().await } else { None };
            found.set(Some(if own.is_some() { own } else { chosen_server().await }));
        });
    });
    (*server).clone()
}

/// The field for the user's name, and a callback that gives that name or points out what is wrong.
#[hook]
fn use_name() -> (Html, Callback<(), Option<Name>>) {
    let (profile, asked) = (use_stored::<Profile>(), use_state(|| false));
    let name = profile.name.parse::<Name>();
    let error = name.as_ref().err().filter(|_| *asked).map(ToString::to_string);
    let field = html! {
        <div class="fr-name">
            <TextField
                label="Your name"
                value={profile.name.clone()}
                oninput={profile.setter(|profile, name| profile.name = name)}
                {error}
            />
        </div>
    };
    let ask = Callback::from(move |()| {
        asked.set(true);
        profile.latest().name.parse().inspect_err(|_| page::focus(".fr-name input")).ok()
    });
    (field, ask)
}

#[derive(Clone, Copy, PartialEq)]
enum Asking {
    Players,
    Server,
}

#[component]
pub fn Start() -> Html {
    let ((name_field, name), server, asking) = (use_name(), use_server(false), use_state(|| None));
    let ask = Callback::from({
        let asking = asking.setter();
        move |what| asking.set(what)
    });
    let open = Callback::from(move |place| {
        name.emit(()).map_or((), |own| meeting::open(place, vec![own]))
    });
    let (about_server, on_server) = match server.clone().flatten() {
        Some(server) => (
            format!("Friends join by a six-letter code, on the server at {}.", server.name()),
            open.reform(move |_| Place::Server(server.page().to_owned())),
        ),
        None => (
            "Friends join by a six-letter code. This needs a Veranda server.".to_owned(),
            ask.reform(|_| Some(Asking::Server)),
        ),
    };
    let follow = |text: String| Link::read(&text).map(|link| location::go(&link.route())).err();
    let direct = "Play live with no server. You send an invitation, and each friend sends a reply.";
    let device = "Pass it round. Each board is hidden from the next player. Works offline.";
    html! {
        <div class="fr-narrow stack">
            <h2>{"Play with friends"}</h2>
            <p>
                {"Race to one word, set words for each other, or solve one together. For 2 to 8."}
            </p>
            <Seats />
            {name_field}
            <div class="fr-ways">
                {way(PHONE, "On this device", device.into(), ask.reform(|_| Some(Asking::Players)))}
                {way(LINKED, "Browser to browser", direct.into(), open.reform(|_| Place::ThisBrowser))}
                if server.is_some() {
                    {way(SERVER, "With a room code", about_server, on_server)}
                }
            </div>
            <Prompt label="Have a room code or an invitation?" button="Go" onsubmit={follow} />
            <p class="hint">
                {"Not playing at the same time? "}
                <a href="#/wordle/challenge">{"Send a challenge link"}</a>{"."}
            </p>
            <OwnRecord />
            if *asking == Some(Asking::Players) {
                <Dialog title="Who is playing?" onclose={ask.reform(|()| None)}>
                    <device::Players />
                </Dialog>
            } else if *asking == Some(Asking::Server) {
                <Dialog title="Rooms need a server" onclose={ask.reform(|()| None)}>
                    <ServerNeeded />
                </Dialog>
            }
        </div>
    }
}

fn way(icon: Icon, title: &'static str, about: String, onclick: Callback<MouseEvent>) -> Html {
    html! {
        <button type="button" class="fr-way" {onclick}>
            {icon.view()}<strong>{title}</strong><span class="hint">{about}</span>
        </button>
    }
}

#[component]
fn ServerNeeded() -> Html {
    html! {
        <>
            <p>
                {"A room code belongs to a computer that runs "}<code>{"veranda serve"}</code>
                {". Open that server's own page, or choose “A server” here and enter its address."}
            </p>
            <RefereeSettings />
        </>
    }
}

/// Matches that can be taken up again.
#[component]
fn Seats() -> Html {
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
                <a href={format!("{ROUTE}?seat={id}")}>{label}</a>
                <IconButton
                    icon={Icon::CLOSE}
                    label="Forget this match"
                    onclick={seats.setter(move |s, _| s.forget(id))}
                />
            </li>
        }
    };
    let mut rows = seats.all().iter().filter(|seat| seat.can_resume()).map(row).peekable();
    html! { if rows.peek().is_some() { <ul class="fr-seats">{for rows}</ul> } }
}

#[component]
fn OwnRecord() -> Html {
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
