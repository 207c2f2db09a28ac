//! What has gone wrong with the way to the referee, and what to do about it.

use yew::prelude::*;

use crate::{
    games::room::{Meeting, Place, Remedy, RoomGame},
    ui::{
        room::{
            current,
            links::{paste_box, server_of},
            server_form::unreached,
        },
        widgets::{Message, Tone, button},
    },
};

pub fn view<G: RoomGame>(meeting: &Meeting<G>) -> Html {
    let Some(stop) = meeting.stop() else {
        return html! { if meeting.is_interrupted() { {interruption(meeting)} } };
    };
    let again = current::on::<G, _>(|meeting, shelf, ()| meeting.connect(shelf));
    let back = Callback::from(|()| current::dismiss::<G>(Meeting::step_out));
    html! {
        <Message tone={Tone::Error}>
            <div class="stack">
                <p>{&stop.why}</p>
                if stop.remedy == Remedy::NewInvitation {
                    {paste_box::<G>("Open the new invitation, or paste it here")}
                }
                <div class="cluster" data-focus="">
                    if stop.remedy == Remedy::Retry {
                        {button("small", None, "Try again", again)}
                    }
                    {button("small", None, "Back to the start", back)}
                </div>
            </div>
        </Message>
    }
}

fn interruption<G: RoomGame>(meeting: &Meeting<G>) -> Html {
    let text = match server_of(meeting) {
        Some(server) if meeting.view().is_none() => unreached(&server, G::ROUTE),
        _ if meeting.saved().place == Place::FriendsBrowser => {
            "Your friend's page is not answering. It may be asleep behind another app: ask them to \
             go back to it. Your seat is kept."
                .into()
        }
        _ => "The server is not answering. Reconnecting; your seat is kept.".into(),
    };
    html! { <Message tone={Tone::Warning}>{text}</Message> }
}
