//! The printed sheet: the plan and how to set it out, then what to buy and what to cut.

use yew::prelude::*;

use super::{layout::Laid, lists, plan::legend};

pub const EARLIER: &str =
    "This is the last design that could be laid. It does not have your latest edits.";

#[derive(PartialEq, Properties)]
pub struct Props {
    pub laid: Laid,
    pub is_earlier: bool,
}

#[component]
pub fn Sheet(Props { laid: Laid { project, report }, is_earlier }: &Props) -> Html {
    html! {
        <article class="patio-sheet">
            <h1>{project.title()}</h1>
            if *is_earlier {
                <p><b>{EARLIER}</b></p>
            }
            <p>{&report.description}</p>
            <div class="patio-drawing">{Html::from_html_unchecked(report.plan.clone().into())}</div>
            {legend()}
            {lists::notes(report)}
            <section><h2>{"Shopping list"}</h2>{lists::shopping_list(report)}</section>
            <h2>{"Cut list"}</h2>
            {lists::cut_list(report, report.cut_list.len())}
        </article>
    }
}
