//! The name under which the user meets friends.

use crate::{
    browser::page,
    games::room::{Name, Profile},
    ui::{hooks::use_stored, widgets::TextField},
};
use yew::prelude::*;

/// The field for the user's name, and a callback that gives that name or points out what is wrong.
#[hook]
pub fn use_name() -> (Html, Callback<(), Option<Name>>) {
    let (profile, asked) = (use_stored::<Profile>(), use_state(|| false));
    let name = profile.name.parse::<Name>();
    let error = name.as_ref().err().filter(|_| *asked).map(ToString::to_string);
    let field = html! {
        <div class="rooms-name">
            <TextField
                label="Your name"
                value={profile.name.clone()}
                oninput={profile.setter(|profile, name| profile.name = name)}
                {error}
            />
        </div>
    };
    let ask = Callback::from(move |()| {
        asked.set(true);
        profile.latest().name.parse().inspect_err(|_| page::focus(".rooms-name input")).ok()
    });
    (field, ask)
}
