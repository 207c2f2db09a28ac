//! The printed sheet: the plan and how to set it out, then what to buy and what to cut.

use gloo::{events::EventListener, utils::window};
use web_sys::{Element, EventTarget};
use yew::prelude::*;

use super::{layout::Laid, plan::LEGEND};
use crate::{browser::page, games::common::escape::xml, ui::hooks::use_latest};

/// An element for the sheet, and a callback that prints it.
///
/// The element is filled only while printing, however that was started. It is filled directly:
/// the browser lays the pages out as soon as `beforeprint` returns, before any render could run.
#[hook]
pub fn use_sheet(laid: Laid) -> (Html, Callback<()>) {
    let node = use_node_ref();
    let fill = use_latest(Callback::from({
        let node = node.clone();
        move |wanted: bool| {
            if let Some(sheet) = node.cast::<Element>() {
                sheet.set_inner_html(&if wanted { markup(&laid) } else { String::new() });
            }
        }
    }));
    use_memo((), |()| {
        let follow = |target: &EventTarget, event, wanted: fn() -> bool| {
            let fill = fill.clone();
            EventListener::new(target, event, move |_| fill.emit(wanted()))
        };
        let on_paper = || page::matches_media("print");
        let medium = window().match_media("print").ok().flatten();
        (
            follow(&window(), "beforeprint", || true),
            follow(&window(), "afterprint", on_paper),
            medium.map(|medium| follow(&medium, "change", on_paper)),
        )
    });
    let print = move |()| {
        fill.emit(true);
        page::print();
    };
    (html! { <article ref={node} class="patio-sheet print-only" /> }, print.into())
}

fn markup(Laid { project, report }: &Laid) -> String {
    format!(
        "<h1>{}</h1><p>{}</p><div class=patio-drawing>{}</div>{LEGEND}{}\
         <section><h2>Shopping list</h2>{}</section><h2>Cut list</h2>{}",
        xml(project.title()),
        xml(&report.description),
        report.markup.plan,
        report.markup.notes,
        report.markup.shopping_list,
        report.markup.cut_list.whole(),
    )
}
