//! Patio planner.

mod editor;
mod fields;
mod help;
mod layout;
mod options;
mod plan;
mod projects;
mod sheet;
mod take_along;

use yew::prelude::*;

use self::{
    editor::use_editor,
    layout::{Laid, Layout, use_layout},
    options::{Options, Section},
    plan::PlanView,
    projects::{ProjectsButton, use_shared_link},
    take_along::TakeAlong,
};
use crate::{
    games::{
        common::stored::Stored,
        patio::{Project, Units},
    },
    ui::{
        shell::{Page, Puzzle},
        widgets::{Message, Tone, choice},
    },
};

pub const PUZZLE: Puzzle = Puzzle {
    route: "patio",
    title: "Patio planner",
    page: || html! { <Patio /> },
    help: help::view,
    under_way: &[Project::FORMAT],
};

/// The worker, `src/bin/patio_engine.rs`.
const ENGINE: &str = "patio_engine";

#[component]
fn Patio() -> Html {
    let editor = use_editor();
    let view = use_state_eq(|| None);
    let layout = use_layout(editor.project.clone(), *view);
    use_shared_link(editor.clone());
    let section = use_state_eq(|| None);
    let open = Callback::from({
        let section = section.setter();
        move |next| section.set(next)
    });
    let units = [(Units::Imperial, "Feet and inches"), (Units::Metric, "Metric")];
    let (laid, onview) = (layout.laid.clone(), move |next| view.set(Some(next)));
    html! {
        <Page puzzle={&PUZZLE} tools={html! { <ProjectsButton editor={editor.clone()} /> }}>
            <div class="patio" onkeydown={editor.shortcuts()}>
                <div class="patio-size screen-only">{options::size(&editor)}</div>
                <div class="patio-board screen-only" aria-busy={layout.busy.to_string()}>
                    {summary(laid.as_ref())}
                    <PlanView
                        editor={editor.clone()}
                        drawing={layout.drawing.clone()}
                        description={laid.as_ref().map(|laid| laid.report.description.clone())}
                        editing={*section == Some(Section::Shape)}
                        {onview}
                    />
                    {messages(&layout, &open)}
                </div>
                <div class="patio-side stack">
                    <div class="stack screen-only">
                        {choice("Units", &units, editor.units, editor.setter(|d, to| d.units = to))}
                        <Options editor={editor.clone()} section={*section} onopen={&open} />
                    </div>
                    if let Some(laid) = laid {
                        <TakeAlong {laid} />
                    }
                </div>
            </div>
        </Page>
    }
}

/// The figures, which a screen reader hears whenever they change.
fn summary(laid: Option<&Laid>) -> Html {
    let waiting = ["Curbs", "Pavers", "Subtotal", "Tax", "Total"].map(|name| (name, "–"));
    let figure =
        |(name, value): (&str, &str)| html! { <div><dt>{name}</dt>{" "}<dd>{value}</dd></div> };
    let figures: Html = match laid {
        Some(laid) => laid.report.summary.iter().map(|(a, b)| figure((a, b))).collect(),
        None => waiting.into_iter().map(figure).collect(),
    };
    html! { <div role="status"><dl class="patio-summary">{figures}</dl></div> }
}

fn messages(layout: &Layout, open: &Callback<Option<Section>>) -> Html {
    let report = layout.laid.as_ref().map(|laid| &laid.report).filter(|_| layout.problem.is_none());
    let warning = |(index, text): (usize, &String)| {
        let slivers = index == 0 && report.is_some_and(|report| report.figures.slivers > 0);
        let onclick = open.reform(|_| Some(Section::Layout));
        html! {
            <Message tone={Tone::Warning}>
                {text}{" "}
                if slivers {
                    <button type="button" class="patio-link" {onclick}>{"Avoid slivers"}</button>
                }
            </Message>
        }
    };
    html! {
        <div class="patio-messages">
            if let Some(problem) = &layout.problem {
                <Message tone={Tone::Error}>
                    {problem}{" "}
                    if let Some(retry) = &layout.retry {
                        <button type="button" class="patio-link" onclick={retry.reform(|_| ())}>
                            {"Try again"}
                        </button>
                    }
                </Message>
            }
            {for report.iter().flat_map(|report| &report.warnings).enumerate().map(warning)}
        </div>
    }
}
