//! Before a room: choosing how to meet, or arriving by a friend's link.

mod arrival;
mod device;
mod handover;
mod name;
mod network;
mod past;
mod server_needed;

pub use arrival::Arrival;
pub use network::{NetworkSettings, Trouble};
use veranda::{
    browser::{self, location},
    games::wordle::rooms::{Place, RoomLink},
    ui::{
        hooks::use_value,
        widgets::{Dialog, Icon, Prompt},
    },
};
use yew::prelude::*;

use self::{name::use_name, server_needed::ServerNeeded};
use super::meeting;
use crate::{referee::chosen_server, routes::room_route, saved};

const PHONE: Icon = Icon("M7 3h10v18H7zM11 18h2");
const LINKED: Icon = Icon("M2 6h7v12H2zM15 6h7v12h-7zM9 12h6");
const SERVER: Icon = Icon("M4 4h16v7H4zM4 13h16v7H4zM7.5 7.5h.1M7.5 16.5h.1");

#[derive(Clone, Copy, PartialEq)]
enum Asking {
    Players,
    Server,
}

#[component]
pub fn Start() -> Html {
    let ((name_field, name), (asking, ask)) = (use_name(), use_value(None));
    let open = Callback::from(move |place| {
        name.emit(()).map_or((), |own| meeting::open(place, vec![own]))
    });
    let on_server = Callback::from({
        let (open, ask) = (open.clone(), ask.clone());
        move |_| {
            let (open, ask) = (open.clone(), ask.clone());
            browser::spawn(async move {
                match chosen_server().await {
                    Some(server) => open.emit(Place::Server(server.page().to_owned())),
                    None => ask.emit(Some(Asking::Server)),
                }
            });
        }
    });
    let follow = |text: String| {
        let followed = text.parse::<RoomLink>().map(|link| location::go(&room_route(&link)));
        followed.err().map(|error| error.to_string())
    };
    let direct = "Play live with no server. You send an invitation, and each friend sends a reply.";
    let code = "Friends join by a six-letter code, on a Veranda server.";
    let device = "Pass it round. Each board is hidden from the next player. Works offline.";
    html! {
        <div class="rooms-narrow stack">
            <h2>{"Play with friends"}</h2>
            <p>
                {"Race to one word, set words for each other, or solve one together. For 2 to 8."}
            </p>
            <past::Seats />
            {name_field}
            <div class="rooms-ways" data-focus="">
                {way(PHONE, "On this device", device, ask.reform(|_| Some(Asking::Players)))}
                {way(LINKED, "Browser to browser", direct, open.reform(|_| Place::ThisBrowser))}
                {way(SERVER, "With a room code", code, on_server)}
            </div>
            <Prompt label="Have a room code or an invitation?" button="Go" onsubmit={follow} />
            <p class="hint">
                {"Not playing at the same time? "}
                <a href="#/wordle/challenge">{"Send a challenge link"}</a>{"."}
            </p>
            <div class="cluster">{saved::button()}</div>
            <past::OwnRecord />
            if asking == Some(Asking::Players) {
                <Dialog title="Who is playing?" onclose={ask.reform(|()| None)}>
                    <device::Players />
                </Dialog>
            } else if asking == Some(Asking::Server) {
                <Dialog title="Rooms need a server" onclose={ask.reform(|()| None)}>
                    <ServerNeeded />
                </Dialog>
            }
        </div>
    }
}

fn way(
    icon: Icon,
    title: &'static str,
    about: &'static str,
    onclick: Callback<MouseEvent>,
) -> Html {
    html! {
        <button type="button" class="rooms-way" {onclick}>
            {icon.view()}<strong>{title}</strong><span class="hint">{about}</span>
        </button>
    }
}
