//! Getting friends in: a room's code, an invitation, and the reply to one.

use veranda::{
    browser::{location, socket::ServerAddress},
    games::wordle::rooms::{Code, Place, RoomLink},
    ui::widgets::{Busy, Message, Prompt, QrCode, ShareButton, Tone, button},
};
use yew::prelude::*;

use super::scene::Scene;
use crate::{
    rooms::{
        meeting::{self, Handshake, Stage},
        start::{NetworkSettings, Trouble},
    },
    routes::{FRIENDS, room_route},
};

pub fn panel(scene: Scene) -> Html {
    let (meeting, view) = (scene.meeting, scene.view);
    let body = match (meeting.server(), &meeting.switchboard) {
        _ if !scene.is_live() => return Html::default(),
        (Some(server), _) => room_code(&server, view.code),
        (None, Some(board)) if meeting.saved.place == Place::ThisBrowser => {
            invitation(board.invitation())
        }
        _ => return Html::default(),
    };
    html! {
        <details class="panel disclosure rooms-invite" open={view.game.is_none()}>
            <summary>{"Invite friends"}</summary>
            <div class="stack" data-focus="">{body}</div>
        </details>
    }
}

fn room_code(server: &ServerAddress, code: Code) -> Html {
    let link = format!("{}{}", server.page(), room_route(&RoomLink::Room(code)));
    html! {
        <>
            <p class="rooms-code">
                <span class="hint">{"Room code"}</span><strong>{code.for_reading()}</strong>
            </p>
            if server.is_loopback() {
                <Message tone={Tone::Warning}>
                    {"Only this computer can reach the server at this address, so there is no link \
                      to send. For other devices, start it with "}
                    <code>{"--bind 0.0.0.0"}</code>
                    {" and open this page by the computer's network address."}
                </Message>
            } else {
                {shareable("Share the link", link, true)}
            }
        </>
    }
}

fn invitation(stage: Option<&Stage>) -> Html {
    let invite = |label: &'static str| button("", None, label, meeting::on(|m, ()| m.invite()));
    let take_reply = |text: String| meeting::update(|m| m.take_reply(&text))?.err();
    let body = match stage {
        None | Some(Stage::Open) => invite("Invite a friend"),
        Some(Stage::Preparing) => html! { <Busy label="Making an invitation…" /> },
        Some(Stage::Connecting) => html! { <Busy label="Connecting…" /> },
        Some(Stage::Failed(why)) => {
            html! { <><Trouble why={why.clone()} />{invite("Make a new invitation")}</> }
        }
        Some(Stage::Ready(token)) => html! {
            <>
                <p><strong>{"1. "}</strong>{"Send this invitation to one friend."}</p>
                {signal("invite", "invitation", token)}
                <p><strong>{"2. "}</strong>{"Open their reply link here, or paste it."}</p>
                <Prompt label="Their reply" button="Connect" onsubmit={take_reply} />
                {invite("Invite one more")}
            </>
        },
    };
    html! {
        <>
            {body}
            <p class="hint">{"This page is the referee: keep it open."}</p>
            <NetworkSettings />
        </>
    }
}

/// The invited side's page, until the link is made.
pub fn reply(handshake: &Handshake) -> Html {
    let invitation = handshake.invitation.clone();
    let again = meeting::on(move |meeting, _| meeting.reply_to(invitation.clone()));
    let body = match &handshake.stage {
        Stage::Ready(token) => html! {
            <>
                <p>{"Send this reply to the friend who invited you, and come straight back."}</p>
                {signal("reply", "reply", token)}
                <Busy label="Waiting for them to use it…" />
            </>
        },
        Stage::Failed(why) => html! {
            <>
                <Trouble why={why.clone()} />
                {button("primary", None, "Make a new reply", again)}
                <p class="hint">
                    {"If your friend has used the old reply, ask for a new invitation."}
                </p>
                <NetworkSettings />
            </>
        },
        _ => html! { <Busy label="Making a reply…" /> },
    };
    html! {
        <div class="rooms-narrow stack">
            <h2>{"One more step"}</h2>
            <div class="stack" data-focus="">{body}</div>
            {button("", None, "Cancel", Callback::from(|()| meeting::step_out()))}
        </div>
    }
}

/// A token as a link or, where this page's address means nothing on another device, as it is.
fn signal(parameter: &str, noun: &str, token: &str) -> Html {
    let link = location::link_to(&format!("{FRIENDS}?{parameter}={token}"));
    let local = ServerAddress::parse(&link).is_ok_and(|page| page.is_loopback());
    html! {
        if local {
            {shareable(&format!("Copy the {noun}"), token.to_owned(), false)}
            <p class="hint">
                {"This page's address works only on this computer, so send the code. Your friend \
                  pastes it into their own Veranda."}
            </p>
        } else {
            {shareable(&format!("Share the {noun}"), link, true)}
        }
    }
}

fn shareable(label: &str, text: String, as_qr: bool) -> Html {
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
