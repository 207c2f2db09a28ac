//! Who referees: showing it, and choosing it.

use yew::prelude::*;

use super::routes::DAILY;
use crate::{
    browser::server::ServerAddress,
    games::{
        room::{Profile, RefereeChoice},
        wordle::player::Settings,
    },
    ui::{
        hooks::{ShelfHandle, use_stored},
        room::ServerForm,
        widgets::choice,
    },
};

/// How long a new game waits to learn whether the page's own host can referee.
const PROBE_MS: u32 = 2000;

/// The server that new games should use, or `None` for this device.
pub async fn chosen_server() -> Option<ServerAddress> {
    match &ShelfHandle::read(|shelf| shelf.setting::<Settings>()).referee {
        RefereeChoice::Automatic => ServerAddress::of_this_page(PROBE_MS).await.ok()?,
        RefereeChoice::Device => None,
        RefereeChoice::Server(address) => ServerAddress::parse(address).ok(),
    }
}

/// Names a game's server. A game on this device needs no word on who runs it.
pub fn badge(server: Option<&str>) -> Html {
    let server = server.and_then(|address| ServerAddress::parse(address).ok());
    let line =
        server.map(|server| format!("The server at {} keeps the word secret.", server.name()));
    html! { if let Some(line) = line { <p class="wordle-referee">{line}</p> } }
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Automatic,
    Device,
    Server,
}

#[component]
pub fn RefereeSettings() -> Html {
    let (settings, entering) = (use_stored::<Settings>(), use_state(|| false));
    let kind = match settings.referee {
        _ if *entering => Kind::Server,
        RefereeChoice::Automatic => Kind::Automatic,
        RefereeChoice::Device => Kind::Device,
        RefereeChoice::Server(_) => Kind::Server,
    };
    let onchange = settings.setter(move |settings, kind| {
        entering.set(kind == Kind::Server);
        match kind {
            Kind::Automatic => settings.referee = RefereeChoice::Automatic,
            Kind::Device => settings.referee = RefereeChoice::Device,
            // A server is chosen only once it has answered.
            Kind::Server => {}
        }
    });
    let kinds =
        [(Kind::Automatic, "Automatic"), (Kind::Device, "This device"), (Kind::Server, "A server")];
    html! {
        <>
            {choice("Who keeps the word", &kinds, kind, onchange)}
            if kind == Kind::Server {
                <ServerSetting />
            } else {
                <p class="hint">
                    {"Only a server can keep it truly secret. Automatic uses the server that this page \
                      came from, if it runs games, and otherwise this device."}
                </p>
            }
        </>
    }
}

/// It offers the server of the other games' rooms, and gives them its own if they have none.
#[component]
pub fn ServerSetting() -> Html {
    let (settings, profile) = (use_stored::<Settings>(), use_stored::<Profile>());
    let address = match &settings.referee {
        RefereeChoice::Server(page) => Some(page.clone()),
        _ => profile.server.clone(),
    };
    let onchange = move |server: Option<String>| {
        profile.update(|it| it.server = it.server.take().or(server.clone()));
        let referee = server.map_or(RefereeChoice::Automatic, RefereeChoice::Server);
        settings.update(|it| it.referee = referee);
    };
    html! { <ServerForm {address} {onchange} route={DAILY} /> }
}
