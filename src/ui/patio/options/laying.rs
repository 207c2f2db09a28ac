//! Offcuts, slivers, and where the pattern falls.

use veranda::games::patio::Limit;
use yew::prelude::*;

use super::{
    improve::Improve,
    parts::{heading, list, row, switch},
    resize::Resize,
    stones::pattern,
};
use crate::{editor::Editor, fields::field};

pub fn view(editor: &Editor) -> Html {
    let laying = editor.laying;
    let turn = || {
        switch(
            "Turn the pattern a quarter",
            "",
            laying.turned,
            editor.setter(|d, on| d.laying.turned = on),
        )
    };
    list(vec![
        // It is under Stones too: people look for it in both places.
        if editor.mix.is_none() { pattern(editor) } else { Html::default() },
        switch(
            "Reuse offcuts",
            "Cut several pieces from one stone.",
            editor.reuse_offcuts,
            editor.setter(|d, on| d.reuse_offcuts = on),
        ),
        html! { <Improve editor={editor.clone()} /> },
        html! { <Resize editor={editor.clone()} /> },
        row(vec![
            field(editor, "Saw kerf").hint("Lost to each cut").length(
                Limit::KERF,
                editor.kerf,
                |d, to| d.kerf = to,
            ),
            field(editor, "Sliver limit")
                .hint("As a share of a stone")
                .percent(editor.sliver, |d, to| d.sliver = to),
        ]),
        heading("Place it yourself"),
        row(vec![
            field(editor, "Shift across")
                .length(Limit::SHIFT, laying.shift.x, |d, to| d.laying.shift.x = to),
            field(editor, "Shift down")
                .length(Limit::SHIFT, laying.shift.y, |d, to| d.laying.shift.y = to),
        ]),
        editor.mix.as_ref().is_none_or(|mix| !mix.is_random).then(turn).unwrap_or_default(),
        switch(
            "Share narrow gaps",
            "Cut a sliver's neighbour too, so that both pieces are sound.",
            laying.share_gaps,
            editor.setter(|d, on| d.laying.share_gaps = on),
        ),
        switch(
            "Balance curb rows",
            "Cut both ends of a row that would end on a sliver.",
            laying.balance_curbs,
            editor.setter(|d, on| d.laying.balance_curbs = on),
        ),
    ])
}
