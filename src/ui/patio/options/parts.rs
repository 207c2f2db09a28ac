//! What the sections of the options are laid out with.

use veranda::{
    games::patio::{Corner, Design, Handle, Limit},
    ui::widgets::{Icon, Switch, button},
};
use yew::prelude::*;

use crate::{editor::Editor, fields::field};

/// One under the other. What is not there for now keeps its place as an empty `Html`, so that the
/// rest keep their state and the focus.
pub fn list(parts: Vec<Html>) -> Html {
    parts.into_iter().collect()
}

/// Fields side by side.
pub fn row(fields: Vec<Html>) -> Html {
    html! { <div class="columns">{list(fields)}</div> }
}

/// Buttons side by side, which take the focus when what had it is removed.
pub fn buttons(buttons: Vec<Html>) -> Html {
    html! { <div class="cluster" data-focus="">{list(buttons)}</div> }
}

/// The fields of one of several things.
pub fn group(name: String, parts: Vec<Html>) -> Html {
    html! { <fieldset class="patio-group stack"><legend>{name}</legend>{list(parts)}</fieldset> }
}

pub fn heading(text: &'static str) -> Html {
    html! { <h2>{text}</h2> }
}

pub fn note(text: &'static str) -> Html {
    html! { <p class="hint">{text}</p> }
}

/// An empty `hint` is none.
pub fn switch(
    label: &'static str,
    hint: &'static str,
    checked: bool,
    onchange: Callback<bool>,
) -> Html {
    html! { <Switch {label} hint={Some(hint).filter(|it| !it.is_empty())} {checked} {onchange} /> }
}

pub fn add_button(label: &str, disabled: bool, add: Callback<()>) -> Html {
    html! {
        <button type="button" class="button small once" {disabled} onclick={add.reform(drop)}>
            {Icon::PLUS.view()}{label}
        </button>
    }
}

pub fn remove_button(name: &str, remove: Callback<()>) -> Html {
    button("small once", Some(Icon::TRASH), &format!("Remove {name}"), remove)
}

/// Takes an entry out of a list, unless an undo has done so since the last render.
pub fn remove<T>(list: &mut Vec<T>, index: usize) {
    if index < list.len() {
        list.remove(index);
    }
}

/// The two fields that place a handle.
pub fn position(editor: &Editor, name: &str, handle: Handle, at: Corner) -> Html {
    let across = move |design: &mut Design, x| design.move_handle(handle, Corner { x, ..at });
    let down = move |design: &mut Design, y| design.move_handle(handle, Corner { y, ..at });
    list(vec![
        field(editor, &format!("{name} across")).length(Limit::POSITION, at.x, across),
        field(editor, &format!("{name} down")).length(Limit::POSITION, at.y, down),
    ])
}
