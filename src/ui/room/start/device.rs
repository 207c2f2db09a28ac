//! The names of those who share one device.

use crate::{
    browser::page,
    games::room::{Meeting, Name, NameError, Place, Profile, RoomGame},
    ui::{
        hooks::use_stored,
        room::current,
        widgets::{Icon, IconButton, TextField, button},
    },
};
use yew::prelude::*;

/// A blank field keeps its placeholder as the name.
fn name_at(index: usize, typed: &str) -> Result<Name, NameError> {
    if typed.trim().is_empty() { placeholder(index).parse() } else { typed.parse() }
}

fn placeholder(index: usize) -> String {
    format!("Player {}", index + 1)
}

#[component]
pub fn Players<G: RoomGame>() -> Html {
    let profile = use_stored::<Profile>();
    let names = use_state(|| vec![profile.name.clone(), String::new()]);
    // A player who is added needs a name next.
    let shown = use_mut_ref(|| names.len());
    use_effect_with(names.len(), move |&count| {
        if count > shown.replace(count) {
            page::focus(".rooms-players > :last-child input");
        }
    });
    let edit = |change: fn(&mut Vec<String>, usize, String), index| {
        let names = names.clone();
        Callback::from(move |text| {
            let mut changed = (*names).clone();
            change(&mut changed, index, text);
            names.set(changed);
        })
    };
    let field = |(index, typed): (usize, &String)| {
        let remove = edit(|names, index, _| drop(names.remove(index)), index);
        html! {
            <TextField
                key={index}
                label={placeholder(index)}
                placeholder={placeholder(index)}
                value={typed.clone()}
                error={name_at(index, typed).err().map(|error| error.to_string())}
                oninput={edit(|names, index, text| names[index] = text, index)}
            >
                if names.len() > *G::PLAYERS.start() {
                    <IconButton
                        icon={Icon::CLOSE}
                        once=true
                        label={format!("Remove player {}", index + 1)}
                        onclick={remove.reform(|_| String::new())}
                    />
                }
            </TextField>
        }
    };
    let all: Result<Vec<Name>, _> =
        names.iter().enumerate().map(|(i, typed)| name_at(i, typed)).collect();
    let disabled = all.is_err();
    let onsubmit = move |event: SubmitEvent| {
        event.prevent_default();
        if let Ok(all) = all.clone() {
            current::begin::<G>(|shelf, rng| {
                Meeting::open(Place::OneDevice, all, false, shelf, rng)
            });
        }
    };
    let add = edit(|names, _, blank| names.push(blank), 0).reform(|_| String::new());
    html! {
        <form class="stack" {onsubmit}>
            <div class="stack rooms-players" data-focus="">{for names.iter().enumerate().map(field)}</div>
            <div class="cluster end">
                if names.len() < *G::PLAYERS.end() {
                    {button("", Some(Icon::PLUS), "Add a player", add)}
                }
                <button class="button primary" {disabled}>{"Continue"}</button>
            </div>
        </form>
    }
}
