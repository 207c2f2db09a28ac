//! Says whether the app works offline, and offers an update. It never interrupts a game.

use yew::prelude::*;

use crate::{
    browser::offline::{self, Offline},
    ui::widgets::Icon,
};

#[hook]
pub fn use_offline() -> Offline {
    let redraw = use_force_update();
    use_memo((), |()| offline::on_change(move || redraw.force_update()));
    offline::status()
}

#[component]
pub fn OfflineStatus() -> Html {
    let status = match use_offline() {
        Offline::Unavailable => html! { "Offline use is not available here." },
        Offline::Downloading => html! { "Downloading for offline use…" },
        Offline::Ready => html! { <>{Icon::CHECK.view()}{"Ready for offline use."}</> },
        Offline::UpdateWaiting => html! {
            <>
                {"A new version is ready."}
                <button class="button primary" onclick={|_| offline::apply_update()}>
                    {"Update now"}
                </button>
            </>
        },
    };
    html! { <p class="offline-status" aria-live="polite">{status}</p> }
}
