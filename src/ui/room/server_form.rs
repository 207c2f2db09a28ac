//! Entering the address of a `veranda serve`.

use yew::prelude::*;

use crate::{
    browser::{server::ServerAddress, socket},
    games::room::Profile,
    ui::{
        hooks::{use_stored, use_task, use_value},
        widgets::{Busy, InView, Message, TextField, Tone, button},
    },
};

const PATIENCE_MS: u32 = 10_000;

#[derive(Clone, PartialEq)]
enum Attempt {
    None,
    Invalid(String),
    Connecting,
    Unreachable(ServerAddress),
    /// `None` for an empty address.
    Chosen(Option<ServerAddress>),
}

async fn try_server(text: String) -> Attempt {
    match ServerAddress::parse(&text) {
        _ if text.trim().is_empty() => Attempt::Chosen(None),
        Err(error) => Attempt::Invalid(error.to_string()),
        Ok(server) if socket::opens(&server, PATIENCE_MS).await => Attempt::Chosen(Some(server)),
        Ok(server) => Attempt::Unreachable(server),
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    /// The address that the field starts with.
    pub address: Option<String>,
    /// Gets a server only once it has answered, and `None` when the address is cleared.
    pub onchange: Callback<Option<String>>,
    /// Where to play on the server's own page, if this one cannot reach it.
    pub route: &'static str,
}

#[component]
pub fn ServerForm(props: &Props) -> Html {
    let (attempt, show) = use_value(Attempt::None);
    let (value, oninput) = use_value(props.address.clone().unwrap_or_default());
    let done = Callback::from({
        let (show, onchange) = (show.clone(), props.onchange.clone());
        move |attempt| {
            if let Attempt::Chosen(server) = &attempt {
                onchange.emit(server.as_ref().map(|it| it.page().to_owned()));
            }
            show.emit(attempt);
        }
    });
    let connect = use_task(try_server, done).reform(move |text| {
        show.emit(Attempt::Connecting);
        text
    });
    let typed = value.clone();
    let onclick = connect.reform(move |()| typed.clone());
    let error = if let Attempt::Invalid(why) = &attempt { Some(why.clone()) } else { None };
    html! {
        <>
            <TextField
                label="Server address"
                hint="Ask whoever runs your Veranda server."
                inputmode="url"
                {value}
                {error}
                {oninput}
                onenter={connect}
            >
                {button("", None, "Connect", onclick)}
            </TextField>
            {report(&attempt, props.route)}
        </>
    }
}

fn report(attempt: &Attempt, route: &str) -> Html {
    let (tone, news) = match attempt {
        Attempt::None | Attempt::Invalid(_) => return Html::default(),
        Attempt::Connecting => return html! { <Busy label="Connecting…" /> },
        Attempt::Unreachable(server) => (Tone::Error, unreached(server, route)),
        Attempt::Chosen(Some(server)) => (
            Tone::Success,
            format!("Connected. New games use the server at {}.", server.name()).into(),
        ),
        Attempt::Chosen(None) => (Tone::Success, "No server is chosen now.".into()),
    };
    html! { <InView><Message {tone}>{news}</Message></InView> }
}

/// Why a server may never have answered, and the way round it: `route` on the server's own page.
pub(super) fn unreached(server: &ServerAddress, route: &str) -> Html {
    html! {
        <>
            {server.why_silent()}
            if !server.is_this_page() {
                {" "}<a href={format!("{}{route}", server.page())}>{"Play on the server's own page"}</a>{"."}
            }
        </>
    }
}

#[derive(PartialEq, Properties)]
pub struct RoomProps {
    pub route: &'static str,
}

/// The server for room codes, for a game that has no such setting of its own.
#[component]
pub fn RoomServer(&RoomProps { route }: &RoomProps) -> Html {
    let profile = use_stored::<Profile>();
    let onchange = profile.setter(|profile, server| profile.server = server);
    html! { <ServerForm address={profile.server.clone()} {onchange} {route} /> }
}
