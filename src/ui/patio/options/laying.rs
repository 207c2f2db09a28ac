//! Offcuts, slivers, and where the pattern falls.

use veranda::{games::patio::Limit, ui::widgets::Switch};
use yew::prelude::*;

use super::{
    improve::Improve,
    parts::{heading, row},
};
use crate::{editor::Editor, fields::field};

pub fn view(editor: &Editor) -> Html {
    let laying = editor.laying;
    html! {
        <>
            <Switch
                label="Reuse offcuts"
                hint="Cut several pieces from one stone."
                checked={editor.reuse_offcuts}
                onchange={editor.setter(|d, on| d.reuse_offcuts = on)}
            />
            <Improve editor={editor.clone()} />
            {row([
                field(editor, "Saw kerf")
                    .hint("Lost to each cut")
                    .length(Limit::KERF, editor.kerf, |d, to| d.kerf = to),
                field(editor, "Sliver limit")
                    .hint("As a share of a stone")
                    .percent(editor.sliver, |d, to| d.sliver = to),
            ])}
            {heading("Place it yourself")}
            {row([
                field(editor, "Shift across")
                    .length(Limit::SHIFT, laying.shift.x, |d, to| d.laying.shift.x = to),
                field(editor, "Shift down")
                    .length(Limit::SHIFT, laying.shift.y, |d, to| d.laying.shift.y = to),
            ])}
            <Switch
                label="Turn the pattern a quarter"
                checked={laying.turned}
                onchange={editor.setter(|d, on| d.laying.turned = on)}
            />
            <Switch
                label="Balance curb rows"
                hint="Cut both ends of a row that would end on a sliver."
                checked={laying.balance_curbs}
                onchange={editor.setter(|d, on| d.laying.balance_curbs = on)}
            />
        </>
    }
}
