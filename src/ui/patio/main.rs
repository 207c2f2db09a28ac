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
mod summary;

use veranda::{
    games::patio::{INFO, Tool},
    ui::{
        hooks::use_value,
        shell::{self, Page},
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
    let ((in_colour, set_colour), (is_curving, set_curving)) = (use_value(false), use_value(false));
    let layout = use_layout(&editor.patio, view);
    use_shared_link();
    // These stay the same, so that a reply of the worker does not draw the options again.
    let (open, onview, oncurve) = &*use_memo((), |()| {
        let set_colour = set_colour.clone();
        let open = set_section.reform(move |section| {
            if section == Some(Section::Look) {
                set_colour.emit(true);
            }
            section
        });
        (open, set_view.reform(Some), set_curving)
    });
    let tool = match section {
        Some(Section::Shape) if is_curving && !editor.shape.corners().is_empty() => {
            Some(Tool::Curves)
        }
        Some(Section::Shape) => Some(Tool::Shape),
        Some(Section::Look) if in_colour => Some(Tool::Furniture),
        _ => None,
    };
    let laid = layout.laid.clone();
    // On a phone the rest comes after the warnings, which would push it down as they arrive.
    let is_loading = laid.is_none() && layout.problem.is_none();
    html! {
        <Page title={INFO.title} help={html! { <help::Help /> }} tools={html! { <ProjectsButton editor={editor.clone()} /> }}>
            <div class="patio" onkeydown={editor.shortcuts()}>
                <div class="patio-size">
                    <p class="lead">{"Give the size to see every stone, cut and cost."}</p>
                    {options::size(&editor)}
                </div>
                <div class="patio-board" aria-busy={layout.busy.to_string()}>
                    {summary(laid.as_ref())}
                    <PlanView
                        editor={editor.clone()}
                        drawing={layout.drawing.clone()}
                        description={laid.as_ref().map(|laid| laid.report.description.clone())}
                        {tool}
                        {in_colour}
                        oncolour={set_colour}
                        {onview}
                    />
                    {messages(&layout, &editor, open)}
                </div>
                <div class="patio-side stack" hidden={is_loading}>
                    {options::region(&editor)}
                    <Options editor={editor.clone()} {section} onopen={open} {is_curving} {oncurve} />
                    if let Some(laid) = laid {
                        <Exports {laid} is_earlier={layout.problem.is_some()} is_own={editor.patio.is_touched()} />
                    }
                </div>
            </div>
        </Page>
    }
}
