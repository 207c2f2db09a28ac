//! Who is in the room, the score of the match, and reactions.

use veranda::{
    games::{
        common::text::count,
        wordle::rooms::{Action, MemberId, MemberView, Mode, Presence, Reaction},
    },
    ui::widgets::{ConfirmButton, button},
};
use yew::prelude::*;

use super::{boards, scene::Scene};

pub fn view(scene: Scene) -> Html {
    let view = scene.view;
    let listed =
        view.members.iter().filter(|member| !member.presence.is_gone() || member.points > 0);
    let played = view.game_number().saturating_sub(view.is_playing().into());
    let title = match played {
        0 => "Players".to_owned(),
        _ => format!("Score after {}", count(played as usize, "game")),
    };
    let react = |reaction: Reaction| {
        let onclick = scene.act().reform(move |_| Action::React(reaction));
        button("small", None, reaction.phrase(), onclick)
    };
    html! {
        <section class="panel stack">
            <h2>{title}</h2>
            <ul class="rooms-roster" aria-label="Players">
                {for listed.map(|member| row(scene, member))}
            </ul>
            if !scene.on_one_device() && scene.is_live() {
                <div class="cluster" role="group" aria-label="Reactions">
                    {for Reaction::ALL.map(react)}
                </div>
            }
        </section>
    }
}

fn row(scene: Scene, member: &MemberView) -> Html {
    let (view, id, remote) = (scene.view, member.id, !scene.on_one_device());
    let game = view.game.as_ref().filter(|game| !game.over);
    let notes = [
        (remote && id == view.you.id).then(|| "You".to_owned()),
        (remote && view.leader == Some(id)).then(|| "Leader".to_owned()),
        (remote && member.presence == Presence::Away).then(|| "Disconnected".to_owned()),
        member.presence.is_gone().then(|| "Gone".to_owned()),
        game.map(|game| {
            game.player(id).map_or_else(|| "Watching".to_owned(), |p| game.progress(p))
        }),
    ];
    // One device shows this list to everybody, so it holds no board there.
    let lane = game
        .filter(|game| remote && game.settings.mode != Mode::Together && id != view.you.id)
        .filter(|_| view.your_part().is_some())
        .and_then(|game| game.lane(id));
    let removable = remote && scene.is_live() && view.you_lead() && id != view.you.id;
    html! {
        <li key={id.number()}>
            <div class="rooms-who">
                <strong>{member.name.to_string()}</strong>
                <span class="hint">
                    {notes.into_iter().flatten().collect::<Vec<_>>().join(" · ")}
                </span>
                <span aria-live="polite">{reaction(scene, id)}</span>
                {lane.map(boards::rows).unwrap_or_default()}
            </div>
            if removable && !member.presence.is_gone() {
                <ConfirmButton
                    label="Remove"
                    question={format!("Remove {} from the room?", member.name)}
                    onconfirm={scene.act().reform(move |()| Action::Remove(id))}
                />
            }
            <span class="rooms-points">{count(member.points as usize, "point")}</span>
        </li>
    }
}

pub fn reaction(scene: Scene, id: MemberId) -> Option<Html> {
    let reaction = scene.seat.reaction(id)?;
    Some(html! { <span class="rooms-reaction">{reaction.phrase()}</span> })
}
