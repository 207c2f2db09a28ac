//! Places left unpaved.

use veranda::{
    games::patio::{Cutout, Design, Handle, Limit},
    ui::widgets::{Icon, Switch, button},
};
use yew::prelude::*;

use super::{
    parts::{heading, row},
    shape::position,
};
use crate::{editor::Editor, fields::field};

pub fn view(editor: &Editor) -> Html {
    let disabled = editor.cutouts.len() >= Design::MOST_CUTOUTS;
    let add = |text: &'static str, round: bool| {
        let onclick = editor.setter(move |design, _| design.add_cutout(round));
        html! {
            <button type="button" class="button small" {disabled} {onclick}>
                {Icon::PLUS.view()}{text}
            </button>
        }
    };
    html! {
        <div class="stack">
            {heading("Cut-outs")}
            <>{for editor.cutouts.iter().enumerate().map(|(n, it)| cutout(editor, n, it))}</>
            <div class="cluster" data-focus="">
                {add("Add a tree", true)}{add("Add a step", false)}
            </div>
        </div>
    }
}

fn cutout(editor: &Editor, index: usize, cutout: &Cutout) -> Html {
    let across = |label| {
        field(editor, label).length(
            Limit::OPENING,
            cutout.across,
            change(index, |it, to| it.across = to),
        )
    };
    let (kind, anchor, size) = match cutout.down {
        None => ("round", "Centre", across("Cut-out diameter")),
        Some(down) => {
            let set = change(index, |it, to| it.down = Some(to));
            let down = field(editor, "Size down").length(Limit::OPENING, down, set);
            ("rectangular", "Top left", row([across("Size across"), down]))
        }
    };
    let remove = editor.setter(move |design, ()| design.remove_cutout(index));
    html! {
        <fieldset class="patio-cutout stack">
            <legend>{format!("Cut-out {}, {kind}", index + 1)}</legend>
            {row([position(editor, anchor, Handle::Cutout(index), cutout.at)])}
            {size}
            <Switch
                label="Curb round it"
                checked={cutout.curb}
                onchange={editor.setter(change(index, |it, on| it.curb = on))}
            />
            {button("small once", Some(Icon::TRASH), &format!("Remove cut-out {}", index + 1), remove)}
        </fieldset>
    }
}

/// A change to one cut-out, which an undo may have removed since the last render.
fn change<T>(index: usize, change: fn(&mut Cutout, T)) -> impl Fn(&mut Design, T) + Copy {
    move |design, value| {
        if let Some(cutout) = design.cutouts.get_mut(index) {
            change(cutout, value);
        }
    }
}
