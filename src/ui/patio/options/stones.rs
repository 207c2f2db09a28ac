//! Pavers, their pattern, and curbs.

use std::rc::Rc;

use veranda::{
    games::patio::{
        CURB_PRESETS, Design, Limit, PAVER_PRESETS, Pattern, Preset, Stone, read_count,
    },
    ui::widgets::select,
};
use yew::prelude::*;

use super::parts::{heading, row};
use crate::{
    editor::Editor,
    fields::{explained, field},
};

/// What differs between the fields for pavers and those for curbs.
struct Kind {
    name: &'static str,
    presets: &'static [Preset],
    limits: (Limit, Limit),
    stone: fn(&mut Design) -> &mut Stone,
    use_preset: fn(&mut Design, &Preset),
}

const PAVER: Kind = Kind {
    name: "Paver",
    presets: &PAVER_PRESETS,
    limits: (Limit::PAVER, Limit::PAVER),
    stone: |design| &mut design.paver,
    use_preset: Design::use_paver,
};

const CURB: Kind = Kind {
    name: "Curb",
    presets: &CURB_PRESETS,
    limits: (Limit::CURB_LENGTH, Limit::CURB_WIDTH),
    stone: |design| &mut design.curb,
    use_preset: Design::use_curb,
};

pub fn view(editor: &Editor) -> Html {
    let patterns = Pattern::ALL.map(|pattern| (pattern, pattern.name()));
    let pattern = editor.setter(|design, to| design.laying.pattern = to);
    html! {
        <>
            {select("Pattern", &patterns, editor.laying.pattern, pattern)}
            {stone(editor, &PAVER, &editor.paver)}
            {row([
                field(editor, "Joint")
                    .hint("The gap between stones")
                    .length(Limit::JOINT, editor.joint, |d, to| d.joint = to),
                field(editor, "Spares")
                    .hint("5% covers breakage")
                    .percent(editor.spares, |d, to| d.spares = to),
            ])}
            {heading("Curbs")}
            {stone(editor, &CURB, &editor.curb)}
        </>
    }
}

fn stone(editor: &Editor, kind: &'static Kind, now: &Stone) -> Html {
    let &Kind { name, presets, limits, stone, use_preset } = kind;
    let current = presets.iter().find(|preset| preset.is_size_of(now));
    let mut sizes: Vec<_> = presets.iter().map(|preset| (Some(preset), preset.name)).collect();
    sizes.extend(current.is_none().then_some((None, "Your own size")));
    let pick = editor.setter(move |design, preset: Option<&Preset>| {
        preset.inspect(|preset| use_preset(design, preset));
    });
    let label = |what| format!("{name} {what}");
    let read_pack = |text: &str| explained(read_count(text, Stone::LARGEST_PACK));
    let set_pack = Rc::new(move |design: &mut Design, to| stone(design).pack = to);
    html! {
        <>
            {select(&label("size"), &sizes, current, pick)}
            {row([
                field(editor, &label("long side"))
                    .length(limits.0, now.length, move |d, to| stone(d).length = to),
                field(editor, &label("short side"))
                    .length(limits.1, now.width, move |d, to| stone(d).width = to),
                field(editor, &label("price"))
                    .hint("For one stone")
                    .price(now.price, move |d, to| stone(d).price = to),
                field(editor, &label("pack"))
                    .hint("Stones in a pack")
                    .value(now.pack, |pack| pack.to_string(), read_pack, set_pack),
            ])}
        </>
    }
}
