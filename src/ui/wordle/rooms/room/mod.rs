//! A room on show.

mod boards;
mod invite;
mod lobby;
mod play;
mod result;
mod roster;
mod scene;

use veranda::{
    games::wordle::rooms::Place,
    ui::widgets::{Busy, ConfirmButton, Message, Tone, button},
};
use yew::prelude::*;

use self::scene::Scene;
use super::meeting::{self, ConnectionState, Meeting, Seat};

pub fn view(meeting: &Meeting) -> Html {
    if let Some(handshake) = &meeting.handshake {
        return invite::reply(handshake);
    }
    let Some(scene) = Scene::of(meeting, 0) else {
        // Without the key this element would become the room, and be seen to jump.
        return html! {
            <div key="opening" class="rooms-narrow stack">
                if meeting.seats.iter().any(Seat::is_live) {
                    <Busy
                        label="Opening the room…"
                        oncancel={Callback::from(|()| meeting::step_out())}
                    />
                } else {
                    {trouble(meeting)}
                }
            </div>
        };
    };
    let main = match &scene.view.game {
        Some(game) if game.over => result::view(scene, game),
        _ if !scene.is_live() => Html::default(),
        Some(_) => play::view(scene),
        None => lobby::view(scene),
    };
    let leave = if meeting.switchboard.is_some() {
        ("End the match", "End the match for everyone? Its score is not kept.")
    } else {
        ("Leave the room", "Leave for good? If you are in a game, you lose it.")
    };
    let phase = if scene.view.members.len() > 1 { "rooms-room" } else { "rooms-room gathering" };
    html! {
        <>
            {trouble(meeting)}
            <div class={phase}>
                <div class="rooms-main stack">{main}</div>
                <div class="rooms-side stack">
                    {invite::panel(scene)}
                    {roster::view(scene)}
                    if scene.is_live() {
                        <div class="cluster centre">
                            <ConfirmButton
                                label={leave.0}
                                question={leave.1}
                                onconfirm={|()| meeting::leave()}
                            />
                        </div>
                    }
                </div>
            </div>
        </>
    }
}

fn trouble(meeting: &Meeting) -> Html {
    let (why, may_mend) = match meeting.seats.first().map(|seat| &seat.connection) {
        Some(ConnectionState::Open) => return Html::default(),
        Some(ConnectionState::Unresponsive) => {
            let text = "The referee is not answering. Reconnecting; your seat is kept.";
            return html! { <Message tone={Tone::Warning}>{text}</Message> };
        }
        Some(ConnectionState::Lost(why)) => {
            (why.as_str(), meeting.saved.place != Place::FriendsBrowser)
        }
        Some(ConnectionState::ShutOut(why)) => (why.as_str(), false),
        None => ("This saved match has no players.", false),
    };
    html! {
        <Message tone={Tone::Error}>
            <p>{why}</p>
            <div class="cluster" data-focus="">
                if may_mend {
                    {button("small", None, "Try again", meeting::on(|m, ()| m.connect()))}
                }
                {button("small", None, "Back to the start", Callback::from(|()| meeting::step_out()))}
            </div>
        </Message>
    }
}
