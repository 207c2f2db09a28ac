//! A friend's reply link opens in a new tab, and must reach the one that made the invitation.

use gloo::timers::callback::Timeout;
use yew::prelude::*;

use crate::{
    browser::{location, meeting::tab_channel},
    games::room::{RoomGame, TabMessage},
    ui::{
        room::current,
        widgets::{Busy, Message, ShareButton, Tone},
    },
};

/// How long the inviting tab has to say that it took a reply.
const HANDOVER_MS: u32 = 3000;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub token: String,
}

/// Gives a reply to the page that made the invitation: this one, or another tab.
#[component]
pub fn Handover<G: RoomGame>(props: &Props) -> Html {
    let taken = use_state(|| None);
    use_effect_with(props.token.clone(), {
        let taken = taken.setter();
        move |token| {
            if current::update::<G, _>(|meeting, _| meeting.take_reply(token)) == Some(Ok(())) {
                location::replace(G::ROUTE);
            }
            let (receipt, late) = (TabMessage::Taken(token.clone()), taken.clone());
            let timer = std::cell::Cell::new(Some(Timeout::new(HANDOVER_MS, move || {
                late.set(Some(false))
            })));
            let tabs = tab_channel(move |message| {
                if message == receipt {
                    timer.take();
                    taken.set(Some(true));
                }
            });
            tabs.as_ref().inspect(|tabs| tabs.post(&TabMessage::Reply(token.clone()).to_string()));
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
                    {"This is a friend's reply, but no room in this browser is waiting for it. Go \
                      back to the page where you made the invitation, and paste it there."}
                </Message>
                <ShareButton label="Copy the reply" text={move |()| token.clone()} />
            </>
        },
    }
}
