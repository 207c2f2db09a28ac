//! Who is in the room, the score of the match, and reactions.

use yew::prelude::*;

use crate::{
    games::{
        common::text::count,
        room::{Action, MemberId, MemberView, Presence, Reaction, RoomGame},
    },
    ui::{
        room::{RoomPage, Scene},
        widgets::{ConfirmButton, button},
    },
};

/// Someone who has gone is still listed if they scored.
fn listed<G: RoomGame>(scene: Scene<'_, G>) -> impl Iterator<Item = &MemberView> {
    scene.view.members.iter().filter(|member| !member.presence.is_gone() || member.points > 0)
}

pub fn view<P: RoomPage>(scene: Scene<P::Game>) -> Html {
    let view = scene.view;
    let played = view.game_number().saturating_sub(view.is_playing().into());
    let title = match played {
        0 => "Players".to_owned(),
        _ => format!("Score after {}", count(played as usize, P::GAME)),
    };
    let react = |reaction: Reaction| {
        let onclick = scene.act().reform(move |_| Action::React(reaction));
        button("small", None, reaction.phrase(), onclick)
    };
    html! {
        <section class="panel stack">
            <h2>{title}</h2>
            <ul class="rooms-roster" aria-label="Players">
                {for listed(scene).map(|member| row::<P>(scene, member))}
            </ul>
            if !scene.on_one_device() && scene.is_live() {
                <div class="cluster" role="group" aria-label="Reactions">
                    {for Reaction::ALL.map(react)}
                </div>
            }
        </section>
    }
}

fn row<P: RoomPage>(scene: Scene<P::Game>, member: &MemberView) -> Html {
    let (view, id, remote) = (scene.view, member.id, !scene.on_one_device());
    let notes = [
        (remote && id == view.you.id).then(|| "You".to_owned()),
        (remote && view.leader == Some(id)).then(|| "Leader".to_owned()),
        (remote && member.presence == Presence::Away).then(|| "Disconnected".to_owned()),
        member.presence.is_gone().then(|| "Gone".to_owned()),
        P::status(scene, id),
    ];
    let removable = remote && scene.is_live() && view.you_lead() && id != view.you.id;
    html! {
        <li key={id.number()}>
            <div class="rooms-who">
                <strong>{member.name.to_string()}</strong>
                <span class="hint">
                    {notes.into_iter().flatten().collect::<Vec<_>>().join(" · ")}
                </span>
                <span aria-live="polite">{reaction(scene, id)}</span>
                {P::preview(scene, id)}
            </div>
            if removable && !member.presence.is_gone() {
                <ConfirmButton
                    label="Remove"
                    question={format!("Remove {} from the room?", member.name)}
                    onconfirm={scene.act().reform(move |()| Action::Remove(id))}
                />
            }
            <span class="rooms-points">{P::points(member.points)}</span>
        </li>
    }
}

pub fn reaction<G: RoomGame>(scene: Scene<G>, id: MemberId) -> Option<Html> {
    let reaction = scene.seat.reaction(id)?;
    Some(html! { <span class="rooms-reaction">{reaction.phrase()}</span> })
}

/// The score of the match in a line, for a screen on which the list of players is out of sight.
pub fn score<G: RoomGame>(scene: Scene<G>) -> Html {
    let mut members: Vec<&MemberView> = listed(scene).collect();
    members.sort_by_key(|member| std::cmp::Reverse(member.points));
    let entry = |member: &MemberView| {
        html! { <li><bdi>{member.name.to_string()}</bdi><b>{count(member.points as usize, "point")}</b></li> }
    };
    html! { <ul class="rooms-score" aria-label="Score">{for members.into_iter().map(entry)}</ul> }
}

/// What starts the next game, or else whom everyone is waiting for.
pub fn start_button<G: RoomGame>(scene: Scene<G>, label: &str) -> Html {
    let view = scene.view;
    let enough =
        view.members.iter().filter(|it| !it.presence.is_gone()).count() >= *G::PLAYERS.start();
    let leader = view.leader.map_or_else(|| "the leader".to_owned(), |id| view.name_of(id));
    html! {
        if !view.you_lead() {
            <p class="rooms-waiting" role="status">{format!("Waiting for {leader} to start.")}</p>
        } else if enough {
            {button("primary once", None, label, scene.act().reform(|()| Action::Start))}
        } else {
            <p class="rooms-waiting" role="status">{"Waiting for a friend to join."}</p>
        }
    }
}
