//! Pavers, their pattern, the border and the curbs.

use veranda::{
    games::patio::{
        BORDER_PRESETS, Border, CURB_PRESETS, Design, Limit, PAVER_PRESETS, Pattern, Preset, Stone,
        Units,
    },
    ui::{
        hooks::filtered,
        widgets::{choice, select},
    },
};
use yew::prelude::*;

use super::{
    mix,
    parts::{heading, list, row, switch},
};
use crate::{editor::Editor, fields::field};

/// What differs between the fields for pavers, for the border and for curbs.
struct Kind {
    name: &'static str,
    presets: &'static [Preset],
    limits: (Limit, Limit),
    stone: fn(&mut Design) -> Option<&mut Stone>,
}

const PAVER: Kind = Kind {
    name: "Paver",
    presets: &PAVER_PRESETS,
    limits: (Limit::PAVER, Limit::PAVER),
    stone: |design| Some(&mut design.paver),
};

const BORDER: Kind = Kind {
    name: "Border",
    presets: &BORDER_PRESETS,
    stone: |design| Some(&mut design.border.as_mut()?.stone),
    ..PAVER
};

const CURB: Kind = Kind {
    name: "Curb",
    presets: &CURB_PRESETS,
    limits: (Limit::CURB_LENGTH, Limit::CURB_WIDTH),
    stone: |design| Some(&mut design.curb),
};

pub fn view(editor: &Editor) -> Html {
    let kinds = [(false, "One size"), (true, "Mixed sizes")];
    let pavers = match &editor.mix {
        Some(it) => html! { <key="mix">{mix::view(editor, it)}</> },
        None => html! { <key="one">{one_size(editor)}</> },
    };
    list(vec![
        choice("Pavers", &kinds, editor.mix.is_some(), editor.setter(Design::set_mixed)),
        pavers,
        row(vec![
            field(editor, "Joint").hint("The gap between stones").length(
                Limit::JOINT,
                editor.joint,
                |d, to| d.joint = to,
            ),
            field(editor, "Spares")
                .hint("5% covers breakage")
                .percent(editor.spares, |d, to| d.spares = to),
        ]),
        heading("Border"),
        switch(
            "Lay a border",
            "Courses of another stone round the paving.",
            editor.border.is_some(),
            editor.setter(Design::set_border),
        ),
        editor.border.map(|it| border(editor, &it)).unwrap_or_default(),
        heading("Curbs"),
        stone(
            editor,
            &CURB,
            &editor.curb,
            editor.setter(|d, preset: &Preset| preset.apply_to(&mut d.curb)),
        ),
    ])
}

pub fn pattern(editor: &Editor) -> Html {
    let patterns = Pattern::ALL.map(|pattern| (pattern, pattern.name()));
    select(
        "Pattern",
        &patterns,
        editor.laying.pattern,
        editor.setter(|d, to| d.laying.pattern = to),
    )
}

fn one_size(editor: &Editor) -> Html {
    list(vec![
        pattern(editor),
        stone(editor, &PAVER, &editor.paver, editor.setter(Design::use_paver)),
    ])
}

fn border(editor: &Editor, now: &Border) -> Html {
    fn change<T>(change: fn(&mut Border, T)) -> impl Fn(&mut Design, T) {
        move |design, value| _ = design.border.as_mut().map(|border| change(border, value))
    }
    let ways = [(true, "Soldier"), (false, "Sailor")];
    let pick = editor.setter(change(|it, preset: &Preset| preset.apply_to(&mut it.stone)));
    list(vec![
        row(vec![
            choice(
                "Laid as",
                &ways,
                now.is_soldier,
                editor.setter(change(|it, to| it.is_soldier = to)),
            ),
            field(editor, "Courses").count(
                Border::MOST_COURSES,
                now.courses,
                change(|it, to| it.courses = to),
            ),
        ]),
        html! { <p class="hint">{"Soldiers stand side by side. Sailors lie end to end."}</p> },
        stone(editor, &BORDER, &now.stone, pick),
        switch(
            "Along the house too",
            "",
            now.along_house,
            editor.setter(change(|it, on| it.along_house = on)),
        ),
        switch(
            "Round the cut-outs too",
            "",
            now.round_cutouts,
            editor.setter(change(|it, on| it.round_cutouts = on)),
        ),
    ])
}

fn stone(
    editor: &Editor,
    kind: &'static Kind,
    now: &Stone,
    pick: Callback<&'static Preset>,
) -> Html {
    fn change<T>(kind: &'static Kind, change: fn(&mut Stone, T)) -> impl Fn(&mut Design, T) {
        move |design, value| _ = (kind.stone)(design).map(|stone| change(stone, value))
    }
    let &Kind { name, presets, limits, .. } = kind;
    let current = presets.iter().find(|preset| preset.is_size_of(now));
    let mut sizes: Vec<_> = presets.iter().map(|preset| (Some(preset), preset.name)).collect();
    if editor.units == Units::Metric {
        let imperial = presets.iter().take_while(|preset| preset.name.ends_with(" in")).count();
        sizes.rotate_left(imperial);
    }
    sizes.extend(current.is_none().then_some((None, "Your own size")));
    let label = |what| format!("{name} {what}");
    list(vec![
        select(&label("size"), &sizes, current, filtered(&pick, |preset| preset)),
        row(vec![
            field(editor, &label("long side")).length(
                limits.0,
                now.length,
                change(kind, |it, to| it.length = to),
            ),
            field(editor, &label("short side")).length(
                limits.1,
                now.width,
                change(kind, |it, to| it.width = to),
            ),
            field(editor, &label("price"))
                .hint("For one stone")
                .price(now.price, change(kind, |it, to| it.price = to)),
            field(editor, &label("pack")).hint("Stones in a pack").count(
                Stone::LARGEST_PACK,
                now.pack,
                change(kind, |it, to| it.pack = to),
            ),
        ]),
    ])
}
