//! Following a friend's link: to a room, with an invitation, or with a reply.

use yew::prelude::*;

use super::{
    handover::Handover,
    name::use_name,
    server::{Search, needed, use_server},
};
use crate::{
    browser::{location, page},
    games::{
        common::shelf::Kind,
        room::{Code, Meeting, Role, RoomGame, RoomLink, RoomLinkError, SavedSeat, Signal},
    },
    ui::{
        hooks::{filtered, use_shelf},
        room::{RoomPage, current, network, seat_route},
        widgets::{Icon, Message, Tone, button},
    },
};

/// `is_busy` says that this page is in a room already.
pub fn arrival<P: RoomPage>(link: Result<RoomLink, RoomLinkError>, is_busy: bool) -> Html {
    let back = if is_busy { "Back to your room" } else { "Other ways to play with friends" };
    let (title, form) = match link {
        Err(why) => (None, html! { <Message tone={Tone::Error}>{why.to_string()}</Message> }),
        Ok(RoomLink::Direct(reply)) if reply.role == Role::Reply => {
            (None, html! { <Handover<P::Game> token={reply.token()} /> })
        }
        Ok(RoomLink::Direct(invitation)) => (
            Some(format!("You are invited to play {}", P::Game::TITLE)),
            html! { <Answer<P::Game> {invitation} /> },
        ),
        Ok(RoomLink::Room(code)) => {
            (Some(format!("Join room {}", code.for_reading())), html! { <Join<P> {code} /> })
        }
    };
    html! {
        <div class="rooms-narrow stack">
            <a class="rooms-back" href={P::Game::ROUTE}>{Icon::LEFT.view()}{back}</a>
            if let Some(title) = title {
                <h2>{title}</h2>
                if is_busy {
                    <Message tone={Tone::Warning}>{"Joining takes you out of the room that you are in."}</Message>
                }
            }
            {form}
        </div>
    }
}

fn on_submit(submit: Callback<()>) -> Callback<SubmitEvent> {
    submit.reform(|event: SubmitEvent| event.prevent_default())
}

#[derive(PartialEq, Properties)]
struct JoinProps {
    code: Code,
}

#[component]
fn Join<P: RoomPage>(&JoinProps { code }: &JoinProps) -> Html {
    let ((name_field, name), search) = (use_name(), use_server::<P>(true));
    let seats = use_shelf((), |shelf| shelf.items(&[Kind::of::<SavedSeat<P::Game>>()]));
    let Search::Found(server) = search else { return needed::<P>(&search) };
    let join = Callback::from(move |name| {
        let page = server.page().to_owned();
        current::begin::<P::Game>(|shelf, rng| Meeting::join(page, code, name, shelf, rng));
        location::replace(P::Game::ROUTE);
    });
    let returns = seats.iter().filter_map(|item| {
        let seat = item
            .game::<SavedSeat<P::Game>>()
            .filter(|it| it.can_resume() && it.code() == Some(code))?;
        let label = format!("Return to your seat as {}", seat.entries.first()?.name);
        Some(html! { <a class="button" href={seat_route::<P::Game>(&item.id)}>{label}</a> })
    });
    html! {
        <>
            {for returns}
            <form class="stack" data-focus="" onsubmit={on_submit(filtered(&join, move |()| name.emit(())))}>
                {name_field}
                <button class="button primary once">{"Join"}</button>
            </form>
        </>
    }
}

#[derive(PartialEq, Properties)]
struct AnswerProps {
    invitation: Signal,
}

#[component]
fn Answer<G: RoomGame>(AnswerProps { invitation }: &AnswerProps) -> Html {
    let (name_field, name) = use_name();
    let answer = |public_stun| {
        let (name, invitation) = (name.clone(), invitation.clone());
        Callback::from(move |()| {
            let Some(name) = name.emit(()) else { return };
            current::begin::<G>(|shelf, rng| {
                Meeting::answer(invitation.clone(), name, public_stun, shelf, rng)
            });
            location::replace(G::ROUTE);
        })
    };
    let is_far = invitation.proposes_stun() || invitation.reaches_far();
    // Enter in the name's field is no consent, so it only leads to the button that is.
    let submit =
        if is_far { Callback::from(|()| page::focus(".rooms-consent")) } else { answer(false) };
    html! {
        <>
            <form class="stack" data-focus="" onsubmit={on_submit(submit)}>
                {name_field}
                if is_far {
                    {network::about_public_stun()}
                    {button("primary once rooms-consent", None, "Use Cloudflare and join", answer(true))}
                    {button("once", None, "Join without it", answer(false))}
                    <p class="hint">{"Without it, you must be on your friend's Wi-Fi, or use a server of your own."}</p>
                } else {
                    <p class="hint">
                        {"This invitation works on your friend's Wi-Fi. If you are somewhere else, ask \
                          them for one that is for far apart."}
                    </p>
                    <button class="button primary once">{"Join"}</button>
                }
            </form>
            <network::OwnServer />
        </>
    }
}
