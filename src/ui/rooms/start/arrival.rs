//! Following a friend's link: to a room, with an invitation, or with a reply.

use gloo::timers::callback::Timeout;
use yew::prelude::*;

use super::{NetworkSettings, ServerNeeded, use_name, use_server};
use crate::{
    browser::{
        location::{self, Route},
        tabs::TabChannel,
    },
    games::rooms::{Code, Role, SavedSeat, SavedSeats, Signal},
    ui::{
        hooks::use_stored,
        rooms::{
            ROUTE,
            meeting::{self, TAB_CHANNEL},
        },
        widgets::{Busy, Message, ShareButton, Tone},
    },
};

/// How long the inviting tab has to say that it took a reply.
const HANDOVER_MS: u32 = 3000;

#[derive(Clone, PartialEq)]
pub enum Link {
    Room(Code),
    Direct(Signal),
}

impl Link {
    /// A code or a token, alone or at the end of a link.
    pub fn read(text: &str) -> Result<Self, String> {
        const SHORTEST_TOKEN: usize = 20;
        let last = text.rsplit('=').next().unwrap_or(text).trim();
        if last.len() < SHORTEST_TOKEN {
            last.parse().map(Self::Room).map_err(|error| error.to_string())
        } else {
            Signal::find_in(last).map(Self::Direct).map_err(|error| error.to_string())
        }
    }

    pub fn in_route(route: &Route) -> Option<Result<Self, String>> {
        ["room", "invite", "reply"].iter().find_map(|name| route.param(name)).map(Self::read)
    }

    pub fn route(&self) -> String {
        match self {
            Self::Room(code) => format!("{ROUTE}?room={code}"),
            Self::Direct(signal) if signal.role == Role::Reply => {
                format!("{ROUTE}?reply={}", signal.token())
            }
            Self::Direct(signal) => format!("{ROUTE}?invite={}", signal.token()),
        }
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub link: Result<Link, String>,
    /// This page is in a room already.
    pub busy: bool,
}

#[component]
pub fn Arrival(props: &Props) -> Html {
    let body = match props.link.clone() {
        Err(why) => html! { <Message tone={Tone::Error}>{why}</Message> },
        Ok(Link::Direct(reply)) if reply.role == Role::Reply => {
            html! { <Handover token={reply.token()} /> }
        }
        Ok(link) => html! { <Join {link} busy={props.busy} /> },
    };
    html! {
        <div class="fr-narrow stack">
            {body}
            <a href={ROUTE}>
                {if props.busy { "Back to your room" } else { "Other ways to play with friends" }}
            </a>
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct JoinProps {
    link: Link,
    busy: bool,
}

#[component]
fn Join(props: &JoinProps) -> Html {
    let ((name_field, name), server, seats) =
        (use_name(), use_server(true), use_stored::<SavedSeats>());
    let (title, code) = match &props.link {
        &Link::Room(code) => (format!("Join room {}", code.for_reading()), Some(code)),
        Link::Direct(_) => ("You are invited to play Five Letters".to_owned(), None),
    };
    let server = match (code, server) {
        (Some(_), None) => return html! { <Busy label="Looking for the server…" /> },
        (Some(_), Some(None)) => return html! { <><h2>{title}</h2><ServerNeeded /></> },
        (_, server) => server.flatten(),
    };
    let link = props.link.clone();
    let onsubmit = move |event: SubmitEvent| {
        event.prevent_default();
        let Some(name) = name.emit(()) else { return };
        match (link.clone(), &server) {
            (Link::Room(code), Some(server)) => meeting::join(server, code, name),
            (Link::Direct(invitation), _) => meeting::answer(invitation, name),
            (Link::Room(_), None) => {}
        }
        location::replace(ROUTE);
    };
    let held = seats.all().iter().filter(|seat| seat.can_resume() && seat.code() == code);
    let back = |seat: &SavedSeat| {
        let name = seat.entries.first().map(|entry| entry.name.to_string()).unwrap_or_default();
        let href = format!("{ROUTE}?seat={}", seat.id);
        html! { <a class="button" {href}>{format!("Return to your seat as {name}")}</a> }
    };
    html! {
        <>
            <h2>{title}</h2>
            if props.busy {
                <Message tone={Tone::Warning}>
                    {"Joining takes you out of the room that you are in."}
                </Message>
            }
            {for held.map(back)}
            <form class="stack" {onsubmit}>
                {name_field}
                <button class="button primary">{"Join"}</button>
            </form>
            if code.is_none() {
                <NetworkSettings />
            }
        </>
    }
}

#[derive(PartialEq, Properties)]
struct HandoverProps {
    token: String,
}

/// Gives a reply to the page that made the invitation: this one, or another tab.
#[component]
fn Handover(props: &HandoverProps) -> Html {
    let taken = use_state(|| None);
    use_effect_with(props.token.clone(), {
        let taken = taken.setter();
        move |token| {
            if meeting::update(|meeting| meeting.take_reply(token)) == Some(Ok(())) {
                location::replace(ROUTE);
            }
            let (receipt, late) = (format!("taken {token}"), taken.clone());
            let timer = std::cell::Cell::new(Some(Timeout::new(HANDOVER_MS, move || {
                late.set(Some(false))
            })));
            let tabs = TabChannel::open(TAB_CHANNEL, move |text| {
                if text == receipt {
                    timer.take();
                    taken.set(Some(true));
                }
            });
            tabs.as_ref().inspect(|tabs| tabs.post(token));
            move || drop(tabs)
        }
    });
    let token = props.token.clone();
    match *taken {
        None => html! { <Busy label="Handing the reply to your room…" /> },
        Some(true) => html! {
            <Message tone={Tone::Success}>
                {"Your room has the reply. Close this tab and go back to the room."}
            </Message>
        },
        Some(false) => html! {
            <>
                <Message tone={Tone::Warning}>
                    {"This is a friend's reply, but no room in this browser is waiting for it. Paste \
                      it where you made the invitation, or send a new invitation."}
                </Message>
                <ShareButton label="Copy the reply" text={move |()| token.clone()} />
            </>
        },
    }
}
