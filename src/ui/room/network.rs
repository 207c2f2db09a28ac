//! What helps a direct link between networks, and what to try when none was made.

use yew::prelude::*;

use crate::{
    games::room::{PUBLIC_STUN, Profile},
    ui::{
        hooks::use_stored,
        widgets::{Message, Switch, TextField, Tone},
    },
};

/// What the user is told before any press that contacts the public STUN server.
pub fn about_public_stun() -> Html {
    html! {
        <p>
            {"To meet across the internet, each browser must first learn its own internet address. \
              Cloudflare's free service at "}<strong>{PUBLIC_STUN}</strong>
            {" tells it. Cloudflare sees that address, as any website would, and nothing of your \
              names or your game."}
        </p>
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    /// What to offer once a server is switched on.
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn OwnServer(props: &Props) -> Html {
    let profile = use_stored::<Profile>();
    let server = &profile.ice_server;
    html! {
        <details class="disclosure">
            <summary>{"Use a server of your own"}</summary>
            <div class="stack">
                <p class="hint">
                    {"A STUN server tells a browser its internet address. A TURN server also relays \
                      the encrypted game, so it gets through networks that block direct links. It \
                      applies to the next invitation or reply."}
                </p>
                <Switch
                    label="Use a STUN or TURN server"
                    checked={server.enabled}
                    onchange={profile.setter(|p, on| p.ice_server.enabled = on)}
                />
                if server.enabled {
                    <TextField
                        label="STUN or TURN address"
                        placeholder="stun:stun.example.org:3478"
                        inputmode="url"
                        value={server.url.clone()}
                        oninput={profile.setter(|p, text| p.ice_server.url = text)}
                    />
                    <div class="columns">
                        <TextField
                            label="TURN user"
                            value={server.username.clone()}
                            oninput={profile.setter(|p, text| p.ice_server.username = text)}
                        />
                        <TextField
                            label="TURN password"
                            value={server.password.clone()}
                            oninput={profile.setter(|p, text| p.ice_server.password = text)}
                        />
                    </div>
                    {props.children.clone()}
                }
            </div>
        </details>
    }
}

pub fn no_link(why: &str) -> Html {
    html! {
        <Message tone={Tone::Error}>
            <p>{why}</p>
            <p>
                {"Try again with both pages open, and on a home Wi-Fi if you can. If that fails too, \
                  a room code works on any network."}
            </p>
        </Message>
    }
}
