//! Who referees: showing it, and choosing it.

use yew::prelude::*;

use crate::{
    browser::{self, server::ServerAddress, solo::RefereeConnection},
    games::{
        room::RefereeChoice,
        wordle::{
            player::Settings,
            protocol::{FaultCode, Reply, Request, Token},
        },
    },
    ui::{
        hooks::{ShelfHandle, use_stored},
        widgets::{Busy, Message, TextField, Tone, button, choice},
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
                <ServerForm />
            } else {
                <p class="hint">
                    {"Only a server can keep it truly secret. Automatic uses the server that this page \
                      came from, if it runs games, and otherwise this device."}
                </p>
            }
        </>
    }
}

#[derive(PartialEq)]
enum Attempt {
    None,
    Invalid(String),
    Connecting,
    Unreachable(ServerAddress),
    Connected(ServerAddress),
}

async fn try_server(text: &str) -> Attempt {
    let server = match ServerAddress::parse(text) {
        Ok(server) => server,
        Err(error) => return Attempt::Invalid(error.to_string()),
    };
    // Only a referee of our version knows to say that it has no such game.
    let question = Request::Resume { token: Token::new([0, 0]), save: None };
    match RefereeConnection::new(Some(server.clone()), drop).ask(question).await {
        Ok(Reply::Error(fault)) if fault.code == FaultCode::UnknownGame => {
            let referee = RefereeChoice::Server(server.page().to_owned());
            ShelfHandle::run(|shelf, _| {
                shelf.change_setting(|it: &mut Settings| it.referee = referee)
            });
            Attempt::Connected(server)
        }
        Ok(Reply::Error(fault)) if fault.code == FaultCode::UnsupportedVersion => {
            Attempt::Invalid(fault.message)
        }
        _ => Attempt::Unreachable(server),
    }
}

#[component]
fn ServerForm() -> Html {
    let (attempt, settings) = (use_state(|| Attempt::None), use_stored::<Settings>());
    let text = use_state(|| match &settings.referee {
        RefereeChoice::Server(address) => address.clone(),
        _ => String::new(),
    });
    let connect = Callback::from({
        let attempt = attempt.setter();
        move |text: String| {
            let attempt = attempt.clone();
            attempt.set(Attempt::Connecting);
            browser::spawn(async move { attempt.set(try_server(&text).await) });
        }
    });
    let (value, typed) = ((*text).clone(), (*text).clone());
    let onclick = connect.reform(move |_| typed.clone());
    let error = if let Attempt::Invalid(why) = &*attempt { Some(why.clone()) } else { None };
    html! {
        <>
            <TextField
                label="Server address"
                hint="Where “veranda serve” is running."
                inputmode="url"
                {value}
                {error}
                oninput={move |typed| text.set(typed)}
                onenter={&connect}
            >
                {button("", None, "Connect", onclick)}
            </TextField>
            {report(&attempt)}
        </>
    }
}

fn report(attempt: &Attempt) -> Html {
    let server = match attempt {
        Attempt::None | Attempt::Invalid(_) => return Html::default(),
        Attempt::Connecting => return html! { <Busy label="Connecting…" /> },
        Attempt::Connected(server) => {
            let news = format!("Connected. New games use the server at {}.", server.name());
            return html! { <Message tone={Tone::Success}>{news}</Message> };
        }
        Attempt::Unreachable(server) => server,
    };
    let href = format!("{}#/wordle", server.page());
    html! {
        <Message tone={Tone::Error}>
            {server.why_silent()}{" "}<a {href}>{"Play on the server's own page"}</a>{"."}
        </Message>
    }
}
