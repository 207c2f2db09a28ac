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
mod verdict;

use yew::prelude::*;

use self::{
    editor::use_editor,
    layout::use_layout,
    options::{Options, Section},
    plan::PlanView,
    projects::{ProjectsButton, use_shared_link},
    take_along::TakeAlong,
    verdict::{messages, summary},
};
use crate::{
    games::{
        common::stored::Stored,
        patio::{Project, Units},
    },
    ui::{
        hooks::use_value,
        shell::{Page, Puzzle},
        widgets::choice,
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
    let ((view, set_view), (section, set_section)) = (use_value(None), use_value(None));
    let layout = use_layout(editor.project.clone(), view);
    use_shared_link(editor.clone());
    // These stay the same, so that a reply of the worker does not draw the options again.
    let (open, onview) = &*use_memo((), |()| (set_section, set_view.reform(Some)));
    let units = [(Units::Imperial, "Feet and inches"), (Units::Metric, "Metric")];
    let laid = layout.laid.clone();
    // On a phone the rest comes after the warnings, which would push it down as they arrive.
    let is_loading = laid.is_none() && layout.problem.is_none();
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
                        editing={section == Some(Section::Shape)}
                        {onview}
                    />
                    {messages(&layout, open)}
                </div>
                <div class="patio-side stack" hidden={is_loading}>
                    <div class="stack screen-only">
                        {choice("Units", &units, editor.units, editor.setter(|d, to| d.units = to))}
                        <Options editor={editor.clone()} {section} onopen={open} />
                    </div>
                    if let Some(laid) = laid {
                        <TakeAlong {laid} />
                    }
                </div>
            </div>
        </Page>
    }
}
