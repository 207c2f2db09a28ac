//! What helps a direct link, and what to try when none was made.

use veranda::{
    games::wordle::rooms::Profile,
    ui::{
        hooks::use_stored,
        widgets::{Message, Switch, TextField, Tone},
    },
};
use yew::prelude::*;

#[component]
pub fn NetworkSettings() -> Html {
    let profile = use_stored::<Profile>();
    let server = &profile.ice_server;
    html! {
        <details class="disclosure">
            <summary>{"On different networks?"}</summary>
            <div class="stack">
                <p class="hint">
                    {"On one Wi-Fi network, browsers find each other unaided. Across the internet, \
                      each of you needs a STUN server, which tells a browser its public address and \
                      so learns it too. Some mobile and office networks also need a TURN server, \
                      which relays the encrypted game. Veranda runs neither, and contacts one only \
                      if you name it here. It applies to the next invitation or reply."}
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
                }
            </div>
        </details>
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub why: String,
}

#[component]
pub fn Trouble(props: &Props) -> Html {
    html! {
        <Message tone={Tone::Error}>
            <p>{&props.why}</p>
            <p>
                {"Try again, and pass the codes on promptly. If that fails, join the same Wi-Fi, \
                  turn on a STUN server below, or use a room code or one device instead."}
            </p>
        </Message>
    }
}
