//! Places left unpaved.

use yew::prelude::*;

use super::{heading, row, shape::position};
use crate::{
    browser::page,
    games::patio::{Cutout, Design, Handle, Limit},
    ui::{
        patio::{editor::Editor, fields::field},
        widgets::{Icon, Switch},
    },
};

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
        <>
            {heading("Cut-outs")}
            <>{for editor.cutouts.iter().enumerate().map(|(index, it)| cutout(editor, index, it))}</>
            <div class="cluster patio-add">{add("Add a tree", true)}{add("Add a step", false)}</div>
        </>
    }
}

fn cutout(editor: &Editor, index: usize, cutout: &Cutout) -> Html {
    let across = |label| {
        field(editor, label)
            .length(Limit::OPENING, cutout.across, move |d, to| d.cutouts[index].across = to)
    };
    let (kind, anchor, size) = match cutout.down {
        None => ("round", "Centre", across("Cut-out diameter")),
        Some(down) => {
            let set = move |design: &mut Design, to| design.cutouts[index].down = Some(to);
            let down = field(editor, "Size down").length(Limit::OPENING, down, set);
            ("rectangular", "Top left", row([across("Size across"), down]))
        }
    };
    let remove = editor.setter(move |design, _| {
        design.cutouts.remove(index);
        page::focus(".patio-add .button");
    });
    html! {
        <fieldset class="patio-cutout stack">
            <legend>{format!("Cut-out {}, {kind}", index + 1)}</legend>
            {row([position(editor, anchor, Handle::Cutout(index), cutout.at)])}
            {size}
            <Switch
                label="Curb round it"
                checked={cutout.curb}
                onchange={editor.setter(move |design, on| design.cutouts[index].curb = on)}
            />
            <button type="button" class="button small" onclick={remove}>
                {Icon::TRASH.view()}{format!("Remove cut-out {}", index + 1)}
            </button>
        </fieldset>
    }
}
