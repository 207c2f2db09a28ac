//! A friend's reply link opens in a new tab, and must reach the one that made the invitation.

use gloo::timers::callback::Timeout;
use veranda::{
    browser::{location, tabs::TabChannel},
    ui::widgets::{Busy, Message, ShareButton, Tone},
};
use yew::prelude::*;

use crate::{
    rooms::meeting::{self, TAB_CHANNEL},
    routes::FRIENDS,
};

/// How long the inviting tab has to say that it took a reply.
const HANDOVER_MS: u32 = 3000;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub token: String,
}

/// Gives a reply to the page that made the invitation: this one, or another tab.
#[component]
pub fn Handover(props: &Props) -> Html {
    let taken = use_state(|| None);
    use_effect_with(props.token.clone(), {
        let taken = taken.setter();
        move |token| {
            if meeting::update(|meeting| meeting.take_reply(token)) == Some(Ok(())) {
                location::replace(FRIENDS);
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
