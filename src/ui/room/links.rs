//! Links to send, and the box for one that was received.

use yew::prelude::*;

use crate::{
    browser::{location, server::ServerAddress},
    games::room::{Meeting, Place, RoomGame, RoomLink, Signal, address_in},
    ui::widgets::{Prompt, QrCode, ShareButton},
};

pub fn server_of<G: RoomGame>(meeting: &Meeting<G>) -> Option<ServerAddress> {
    let Place::Server(page) = &meeting.saved().place else { return None };
    ServerAddress::parse(page).ok()
}

pub fn paste_box<G: RoomGame>(label: &'static str) -> Html {
    let follow = |text: String| {
        let address = address_in(&text, &location::link_to(""), G::ROUTE);
        address.map(|address| location::open(&address)).err().map(|error| error.to_string())
    };
    html! { <Prompt {label} button="Go" onsubmit={follow} /> }
}

/// A signal as a link or, where this page's address means nothing on another device, as a token.
pub fn signal<G: RoomGame>(noun: &str, signal: &Signal) -> Html {
    let query = RoomLink::Direct(signal.clone()).query();
    let link = location::link_to(&format!("{}?{query}", G::ROUTE));
    html! {
        if ServerAddress::parse(&link).is_ok_and(|page| page.is_loopback()) {
            {shareable(&format!("Copy the {noun}"), signal.token(), false)}
            <p class="hint">
                {"This page's address works only on this computer, so send the code. Your friend \
                  pastes it into their own Veranda."}
            </p>
        } else {
            {shareable(&format!("Share the {noun}"), link, !signal.reaches_far())}
        }
    }
}

pub fn shareable(label: &str, text: String, as_qr: bool) -> Html {
    let shared = text.clone();
    html! {
        <>
            if as_qr {
                <QrCode text={text.clone()} label="The link as a QR code" />
            }
            <code class="rooms-token">{text}</code>
            <ShareButton class="primary" label={label.to_owned()} text={move |()| shared.clone()} />
        </>
    }
}
