//! The ways to meet.

use yew::prelude::*;

use super::{
    device::Players,
    name::use_name,
    past::{OwnRecord, Seats},
    server::{Search, needed, use_server},
};
use crate::{
    browser::server::ServerAddress,
    games::room::{Meeting, Place},
    ui::{
        hooks::use_value,
        room::{RoomPage, current, links, network},
        widgets::{Dialog, Icon, button},
    },
};

const PHONE: Icon = Icon("M7 3h10v18H7zM11 18h2");
const WIFI: Icon = Icon(
    "M2.5 9.5a14 14 0 0 1 19 0M5.8 13a9.2 9.2 0 0 1 12.4 0M9 16.4a4.4 4.4 0 0 1 6 0M12 19.5h.01",
);
const GLOBE: Icon =
    Icon("M12 3a9 9 0 1 0 0 18a9 9 0 1 0 0-18M3 12h18M12 3c-5 5-5 13 0 18M12 3c5 5 5 13 0 18");
const SERVER: Icon = Icon("M4 4h16v7H4zM4 13h16v7H4zM7.5 7.5h.1M7.5 16.5h.1");

#[derive(Clone, Copy, PartialEq)]
enum Asking {
    Players,
    Stun,
    Server,
}

#[component]
pub fn Start<P: RoomPage>() -> Html {
    let ((name_field, name), (asking, ask)) = (use_name(), use_value(None));
    let close = ask.reform(|()| None);
    let open = Callback::from({
        let name = name.clone();
        move |(place, public_stun)| {
            let Some(name) = name.emit(()) else { return };
            current::begin::<P::Game>(|shelf, rng| {
                Meeting::open(place, vec![name], public_stun, shelf, rng)
            });
        }
    });
    let direct = |public_stun| open.reform(move |()| (Place::ThisBrowser, public_stun));
    let once_named = |asking| {
        let name = name.clone();
        ask.reform(move |()| name.emit(()).map(|_| asking))
    };
    let on_server =
        open.reform(|server: ServerAddress| (Place::Server(server.page().to_owned()), false));
    let here = "On this device. Pass it round: nobody sees another's turn. Works offline.";
    let near = "Browser to browser. You send each friend a link, and they send one back.";
    let far = "Over the internet. You swap links in any chat.";
    let code = "From anywhere, if one of you runs a Veranda server.";
    html! {
        <div class="rooms-narrow stack">
            <h2>{"Play with friends"}</h2>
            <p>{P::ABOUT}</p>
            <Seats<P::Game> />
            {name_field}
            <div class="rooms-ways" data-focus="">
                {way(PHONE, "Together here", here, ask.reform(|()| Some(Asking::Players)))}
                {way(WIFI, "On the same Wi-Fi", near, direct(false))}
                {way(GLOBE, "Far apart", far, once_named(Asking::Stun))}
                {way(SERVER, "With a room code", code, once_named(Asking::Server))}
            </div>
            if asking == Some(Asking::Server) {
                <OnServer<P> onfound={on_server} onclose={&close} />
            }
            {links::paste_box::<P::Game>("Have a room code or an invitation?")}
            {P::footer()}
            <OwnRecord<P::Game> />
            if asking == Some(Asking::Players) {
                <Dialog title="Who is playing?" onclose={&close}><Players<P::Game> /></Dialog>
            } else if asking == Some(Asking::Stun) {
                <Dialog title="Far apart" onclose={&close}>
                    {network::about_public_stun()}
                    {button("primary", None, "Use Cloudflare and invite", direct(true))}
                    <p class="hint">
                        {"This works between most homes. Some mobile, school and office networks block \
                          it: there, use a room code, or a server of your own."}
                    </p>
                    <network::OwnServer>
                        {button("", None, "Invite without Cloudflare", direct(false))}
                    </network::OwnServer>
                </Dialog>
            }
        </div>
    }
}

fn way(icon: Icon, title: &'static str, about: &'static str, onclick: Callback<()>) -> Html {
    html! {
        <button type="button" class="rooms-way once" onclick={onclick.reform(|_| ())}>
            {icon.view()}<strong>{title}</strong><span class="hint">{about}</span>
        </button>
    }
}

#[derive(PartialEq, Properties)]
struct ServerProps {
    onfound: Callback<ServerAddress>,
    onclose: Callback<()>,
}

/// Finds the server for a new room, asking the user if need be.
#[component]
fn OnServer<P: RoomPage>(props: &ServerProps) -> Html {
    let search = use_server::<P>(false);
    let onfound = props.onfound.clone();
    use_effect_with(search.clone(), move |search| {
        if let Search::Found(server) = search {
            onfound.emit(server.clone());
        }
    });
    match search {
        Search::Begun | Search::Found(_) => {
            html! { <div class="brief">{needed::<P>(&Search::Begun)}</div> }
        }
        Search::Silent | Search::None => html! {
            <Dialog title="Rooms need a server" onclose={&props.onclose}>{needed::<P>(&search)}</Dialog>
        },
    }
}
