//! What is said about the plan: its figures above it, and its warnings below.

use veranda::ui::{
    hooks::after_paint,
    widgets::{Message, Tone, failure},
};
use yew::prelude::*;

use super::{
    editor::Editor,
    layout::{Laid, Layout},
    options::Section,
};

/// The figures, which a screen reader hears whenever they change.
pub fn summary(laid: Option<&Laid>) -> Html {
    let waiting = ["Curbs", "Pavers", "Subtotal", "Tax", "Total"].map(|name| (name, "–"));
    let figure =
        |(name, value): (&str, &str)| html! { <div><dt>{name}</dt>{" "}<dd>{value}</dd></div> };
    let figures: Html = match laid {
        Some(laid) => laid.report.summary.iter().map(|(a, b)| figure((a, b))).collect(),
        None => waiting.into_iter().map(figure).collect(),
    };
    // The figures take the place of the dashes, and do not push them about.
    let key = u8::from(laid.is_some());
    html! { <div role="status"><dl {key} class="patio-summary">{figures}</dl></div> }
}

/// The example that the page opens on is not the user's own, so it gets no warning.
pub fn messages(layout: &Layout, editor: &Editor, open: &Callback<Option<Section>>) -> Html {
    let report = layout.laid.as_ref().map(|laid| &laid.report).filter(|_| layout.problem.is_none());
    let follow = |section: Section| {
        open.reform(move |_| {
            after_paint(Callback::from(move |()| section.focus_its_remedy()));
            Some(section)
        })
    };
    let warning = |text: &String, remedy: Option<(&'static str, Section)>| {
        html! {
            <Message tone={Tone::Warning}>
                {text}{" "}
                {remedy.map(|(label, section)| link(label, follow(section)))}
            </Message>
        }
    };
    let warnings = report.iter().filter(|_| editor.patio.is_touched()).flat_map(|report| {
        let slivers = (report.figures.slivers > 0).then_some(("Avoid slivers", Section::Layout));
        let all = report.warnings.iter().enumerate();
        all.map(move |(index, text)| warning(text, slivers.filter(|_| index == 0)))
    });
    let use_bricks = |brick| {
        let show = follow(Section::Stones);
        editor.setter(move |it, ()| it.use_paver(brick)).reform(move |event| show.emit(event))
    };
    let unpriced = report.and_then(|report| report.unpriced.as_ref());
    html! {
        <div class="patio-messages">
            if let Some(problem) = &layout.problem {
                if let Some(retry) = &layout.retry {
                    {failure(problem, retry.clone())}
                } else {
                    <Message tone={Tone::Error}>
                        {problem}{" "}
                        if let Some(brick) = editor.brick_for_pattern() {
                            {link("Use bricks", use_bricks(brick))}
                        }
                    </Message>
                }
            }
            {unpriced.map(|text| warning(text, Some(("Enter prices", Section::Stones))))}
            <>{for warnings}</>
            if let Some(text) = report.and_then(|report| report.left_out.as_ref()) {
                <p class="hint">{text}</p>
            }
        </div>
    }
}

fn link(label: &'static str, onclick: Callback<MouseEvent>) -> Html {
    html! { <button type="button" class="link" {onclick}>{label}</button> }
}
