//! Says whether the app works offline, and offers an update. It never interrupts a game.

use yew::prelude::*;

use crate::{
    browser::{
        bridge::bridge,
        offline::{self, Offline},
    },
    ui::{hooks::use_bridge, widgets::Icon},
};

#[component]
pub fn OfflineStatus() -> Html {
    let status = match use_bridge(offline::status) {
        Offline::Unavailable => html! { "Offline use is not available here." },
        Offline::Downloading => html! { "Downloading for offline use…" },
        Offline::Interrupted => html! {
            <>
                {"The download for offline use was interrupted."}
                <button class="link" onclick={|_| bridge().download()}>{"Download again"}</button>
            </>
        },
        Offline::Ready => html! { <>{Icon::CHECK.view()}{"Ready for offline use."}</> },
        Offline::UpdateWaiting => html! {
            <>
                {"A new version is ready."}
                <button class="button primary" onclick={|_| bridge().update()}>
                    {"Update now"}
                </button>
            </>
        },
    };
    html! { <p class="offline-status" aria-live="polite">{status}</p> }
}
