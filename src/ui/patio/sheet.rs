//! The printed sheet: the plan and how to set it out, then what to buy and what to cut.

use yew::prelude::*;

use super::{layout::Laid, lists, plan::legend};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub laid: Laid,
}

#[component]
pub fn Sheet(Props { laid: Laid { project, report } }: &Props) -> Html {
    html! {
        <article class="patio-sheet">
            <h1>{project.title()}</h1>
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
