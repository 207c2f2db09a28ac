//! Who is in the circle: their names, their devices, and taking them out.

use yew::prelude::*;

use crate::{
    games::{
        circle::{Circle, Edit, PersonId, Player},
        room::Name,
    },
    ui::{
        hooks::{ShelfHandle, use_value},
        widgets::{ConfirmButton, Dialog, Icon, IconButton, Prompt, button, select},
    },
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub players: Vec<Player>,
}

#[component]
pub fn People(Props { players }: &Props) -> Html {
    let (open, set_open) = use_value(None::<PersonId>);
    let edit = |player: &Player| {
        let (player, close) = (player.clone(), set_open.clone());
        Callback::from(move |edit| {
            ShelfHandle::run(|shelf, now| Circle::edit(shelf, &player, edit, now));
            close.emit(None);
        })
    };
    let item = |player: &Player| {
        let id = player.ids[0];
        let devices = (player.ids.len() > 1).then(|| format!("{} devices", player.ids.len()));
        let notes = [
            player
                .is_you
                .then(|| if player.name.is_some() { "you" } else { "no name yet" }.to_owned()),
            devices,
            player.is_removed.then(|| "removed".to_owned()),
        ];
        html! {
            <li key={id.0}>
                <span><bdi>{&player.title}</bdi>{" "}<span class="hint">{Vec::from_iter(notes.into_iter().flatten()).join(", ")}</span></span>
                if player.is_removed {
                    {button("small once", None, "Put back", edit(player).reform(|()| Edit::Remove(false)))}
                } else {
                    <IconButton
                        icon={Icon::PENCIL}
                        label={format!("Edit {}", player.title)}
                        onclick={set_open.reform(move |_| Some(id))}
                    />
                }
            </li>
        }
    };
    let has_namesakes = players
        .iter()
        .any(|one| !one.is_removed && players.iter().any(|other| one.is_namesake(other)));
    html! {
        <section class="panel stack">
            <h2>{"People"}</h2>
            if has_namesakes {
                <p class="hint">{"Two players have the same name. Edit one to rename them or, if they are one person on two devices, to join them."}</p>
            }
            <ul class="circle-people" data-focus="">{for players.iter().map(item)}</ul>
            if let Some(player) = players.iter().find(|it| Some(it.ids[0]) == open) {
                <Dialog title={player.title.clone()} onclose={set_open.reform(|()| None)}>
                    <Editor player={player.clone()} players={players.clone()} edit={edit(player)} />
                </Dialog>
            }
        </section>
    }
}

#[derive(PartialEq, Properties)]
struct EditorProps {
    player: Player,
    players: Vec<Player>,
    edit: Callback<Edit>,
}

#[component]
fn Editor(EditorProps { player, players, edit }: &EditorProps) -> Html {
    let others = players.iter().filter(|other| *other != player && !other.is_removed);
    let likeliest = others.clone().find(|it| player.is_namesake(it)).or(others.clone().next());
    let (other, choose) = use_value(likeliest.map(|it| it.ids[0]));
    let others: Vec<_> = others.map(|it| (Some(it.ids[0]), &it.title)).collect();
    let rename = {
        let edit = edit.clone();
        move |text: String| {
            text.parse::<Name>()
                .map(|name| edit.emit(Edit::Rename(name)))
                .err()
                .map(|why| why.to_string())
        }
    };
    html! {
        <div class="stack">
            <Prompt label="New name" button="Rename" onsubmit={rename} />
            if let Some(other) = other {
                {select("The same person as", &others, Some(other), choose)}
                <ConfirmButton
                    label="Join their results"
                    question="Join these two as one person? Where both played a day, the worse game counts, \
                              and a word that either has finished is no longer hidden. You can separate them again."
                    harmless=true
                    onconfirm={edit.reform(move |()| Edit::Join(other))}
                />
            }
            if player.ids.len() > 1 {
                {button("", None, "Separate the devices", edit.reform(|()| Edit::Separate))}
            }
            <p class="hint">{"The others get these changes when you next share the circle."}</p>
            if !player.is_you {
                {button("danger", None, "Remove from my circle", edit.reform(|()| Edit::Remove(true)))}
            }
        </div>
    }
}
