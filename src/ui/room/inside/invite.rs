//! Getting friends in: a room's code, or an invitation for each.

use yew::prelude::*;

use crate::{
    browser::server::ServerAddress,
    games::{
        common::text::listed,
        room::{Code, Meeting, Place, Presence, RoomGame, RoomLink, Signal, Stage},
    },
    ui::{
        room::{Scene, current, links, network},
        widgets::{Busy, Folded, Message, Prompt, Tone, button},
    },
};

pub fn panel<G: RoomGame>(scene: Scene<G>) -> Html {
    let (meeting, view) = (scene.meeting, scene.view);
    let is_host = meeting.saved().place == Place::ThisBrowser;
    let away = view.members.iter().filter(|it| is_host && it.presence == Presence::Away);
    let away: Vec<String> = away.map(|member| member.name.to_string()).collect();
    let body = match links::server_of(meeting) {
        _ if !scene.is_live() => return Html::default(),
        Some(server) => room_code::<G>(&server, view.code),
        None if is_host => invitations(meeting, &away),
        None => return Html::default(),
    };
    html! {
        <details class="panel disclosure rooms-invite" open={view.game_number() == 0 || !away.is_empty()}>
            <summary>{"Invite friends"}</summary>
            <div class="stack" data-focus="">{body}</div>
        </details>
    }
}

fn room_code<G: RoomGame>(server: &ServerAddress, code: Code) -> Html {
    let link = format!("{}{}?{}", server.page(), G::ROUTE, RoomLink::Room(code).query());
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
                {links::shareable("Share the link", link, true)}
            }
        </>
    }
}

fn invitations<G: RoomGame>(meeting: &Meeting<G>, away: &[String]) -> Html {
    let invite =
        |label| button("once", None, label, current::on::<G, _>(|it, shelf, ()| it.invite(shelf)));
    let invite_far = current::on::<G, _>(|meeting, shelf, ()| {
        meeting.allow_public_stun();
        meeting.invite(shelf);
    });
    let body = match meeting.invitation() {
        None | Some(Stage::Open) => invite("Invite a friend"),
        Some(Stage::Preparing) => html! { <Busy label="Making an invitation…" /> },
        Some(&Stage::Connecting { is_slow }) => html! {
            <>
                <Busy label="Connecting…" />
                if is_slow {
                    <Message>
                        {"Ask your friend to go back to their Veranda page: a phone puts it to sleep \
                          behind a chat. This keeps trying for two minutes."}
                    </Message>
                    {invite("Make a new invitation")}
                }
            </>
        },
        Some(Stage::Failed(why)) => {
            html! { <>{network::no_link(why)}{invite("Make a new invitation")}</> }
        }
        Some(Stage::Ready(signal)) => {
            html! { <>{steps::<G>(signal)}{invite("Invite one more")}</> }
        }
    };
    html! {
        <>
            if !away.is_empty() {
                <Message tone={Tone::Warning}>
                    {format!(
                        "The link to {} is down. A sleeping phone comes back by itself. After a reload, \
                         it takes a new invitation to get the seat back.",
                        listed(away)
                    )}
                </Message>
            }
            {body}
            <p class="hint">{"The match runs in this page, so keep it open."}</p>
            if !meeting.saved().public_stun {
                <Folded summary="Is a friend far away?">
                    {network::about_public_stun()}
                    {button("once", None, "Use Cloudflare and invite", invite_far)}
                </Folded>
            }
            <network::OwnServer />
        </>
    }
}

fn steps<G: RoomGame>(invitation: &Signal) -> Html {
    let take_reply =
        |text: String| current::update::<G, _>(|meeting, _| meeting.take_reply(&text))?.err();
    let whom = if invitation.reaches_far() { "one friend." } else { "one friend on this Wi-Fi." };
    html! {
        <>
            if invitation.proposes_stun() && !invitation.reaches_far() {
                <Message tone={Tone::Warning}>
                    {"Cloudflare could not be reached, so this invitation will not work far apart. \
                      This network may block direct links: try another, or use a room code."}
                </Message>
            }
            <p><strong>{"1. "}</strong>{"Send this invitation to "}{whom}</p>
            {links::signal::<G>("invitation", invitation)}
            <p><strong>{"2. "}</strong>{"They send back a reply. Open its link in this browser, or paste it."}</p>
            <Prompt label="Their reply" button="Connect" onsubmit={take_reply} />
        </>
    }
}
