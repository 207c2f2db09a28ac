//! Patio planner.

mod editor;
mod exports;
mod fields;
mod help;
mod layout;
mod lists;
mod options;
mod plan;
mod projects;
mod sheet;
mod summary;

use veranda::{
    games::patio::{INFO, Units},
    ui::{
        hooks::use_value,
        shell::{self, Page},
        widgets::choice,
    },
};
use yew::prelude::*;

use crate::{
    editor::use_editor,
    exports::Exports,
    layout::use_layout,
    options::{Options, Section},
    plan::PlanView,
    projects::{ProjectsButton, use_shared_link},
    summary::{messages, summary},
};

fn main() {
    shell::start(&INFO, html! { <Patio /> });
}

#[component]
fn Patio() -> Html {
    let editor = use_editor();
    let ((view, set_view), (section, set_section)) = (use_value(None), use_value(None));
    let layout = use_layout(&editor.patio, view);
    use_shared_link();
    // These stay the same, so that a reply of the worker does not draw the options again.
    let (open, onview) = &*use_memo((), |()| (set_section, set_view.reform(Some)));
    let units = [(Units::Imperial, "Feet and inches"), (Units::Metric, "Metric")];
    let laid = layout.laid.clone();
    // On a phone the rest comes after the warnings, which would push it down as they arrive.
    let is_loading = laid.is_none() && layout.problem.is_none();
    html! {
        <Page title={INFO.title} help={html! { <help::Help /> }} tools={html! { <ProjectsButton editor={editor.clone()} /> }}>
            <div class="patio" onkeydown={editor.shortcuts()}>
                <div class="patio-size">{options::size(&editor)}</div>
                <div class="patio-board" aria-busy={layout.busy.to_string()}>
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
                    {choice("Units", &units, editor.units, editor.setter(|d, to| d.units = to))}
                    <Options editor={editor.clone()} {section} onopen={open} />
                    if let Some(laid) = laid {
                        <Exports {laid} is_earlier={layout.problem.is_some()} />
                    }
                </div>
            </div>
        </Page>
    }
}
