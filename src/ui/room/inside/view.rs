//! The parts of a room's page, side by side.

use yew::prelude::*;

use super::{invite, reply, roster, trouble};
use crate::{
    games::room::{Meeting, Placing, TableView},
    ui::{
        room::{RoomPage, Scene, current},
        widgets::{Busy, Celebration, ConfirmButton},
    },
};

pub fn view<P: RoomPage>(meeting: &Meeting<P::Game>) -> Html {
    if let Some((stage, invitation)) = meeting.reply() {
        return reply::view(meeting, stage, invitation);
    }
    let Some(scene) = Scene::of(meeting, 0) else {
        // Without the key this element would become the room, and be seen to jump.
        return html! {
            <div key="opening" class="rooms-narrow stack">
                {trouble::view(meeting)}
                if meeting.stop().is_none() {
                    <Busy
                        label={if meeting.is_interrupted() { "Still trying…" } else { "Opening the room…" }}
                        oncancel={Callback::from(|()| current::dismiss::<P::Game>(Meeting::step_out))}
                    />
                }
            </div>
        };
    };
    let (label, question) = if meeting.is_referee() {
        ("End the match", "End the match for everyone? Its score is not kept.")
    } else {
        ("Leave the room", P::LEAVING)
    };
    let is_gathering = scene.view.members.len() == 1 && scene.is_live();
    let is_won = scene.all().any(|it| it.view.table.placing(it.view.you.id) == Some(Placing::Won));
    html! {
        <>
            {trouble::view(meeting)}
            <div class={classes!("rooms-room", is_gathering.then_some("gathering"))}>
                <div class="rooms-main stack">{P::table(scene)}</div>
                <div class="rooms-side stack">
                    {invite::panel(scene)}
                    {roster::view::<P>(scene)}
                    if scene.is_live() {
                        <div class="cluster centre">
                            <ConfirmButton
                                {label}
                                {question}
                                onconfirm={|()| current::dismiss::<P::Game>(Meeting::leave)}
                            />
                        </div>
                    }
                </div>
            </div>
            <Celebration {is_won} />
        </>
    }
}
