//! The invited side's page, until the link is made.

use yew::prelude::*;

use crate::{
    games::room::{Meeting, RoomGame, Signal, Stage},
    ui::{
        room::{current, links, network},
        widgets::{Busy, Message, Tone, button},
    },
};

pub fn view<G: RoomGame>(meeting: &Meeting<G>, stage: &Stage, invitation: &Signal) -> Html {
    let answered = invitation.clone();
    let again =
        current::on::<G, _>(move |meeting, shelf, ()| meeting.reply_to(answered.clone(), shelf));
    let body = match stage {
        Stage::Ready(reply) => html! {
            <>
                if meeting.saved().public_stun && !reply.reaches_far() {
                    <Message tone={Tone::Warning}>
                        {"Cloudflare could not be reached, so this reply may work only on your \
                          friend's Wi-Fi. This network may block direct links: try another."}
                    </Message>
                }
                <p>
                    {"Send this reply to the friend who invited you, then come back to this page. \
                      It is good for ten minutes."}
                </p>
                {links::signal::<G>("reply", reply)}
                <Busy label="Waiting for them to use it…" />
            </>
        },
        Stage::Failed(why) => html! {
            <>
                {network::no_link(why)}
                {button("primary", None, "Make a new reply", again)}
                <p class="hint">{"If your friend has used the old reply, ask for a new invitation."}</p>
                <network::OwnServer />
            </>
        },
        _ => html! { <Busy label="Making a reply…" /> },
    };
    html! {
        <div class="rooms-narrow stack">
            <h2>{"One more step"}</h2>
            <div class="stack" data-focus="">{body}</div>
            {button("", None, "Cancel", Callback::from(|()| current::dismiss::<G>(Meeting::step_out)))}
        </div>
    }
}
