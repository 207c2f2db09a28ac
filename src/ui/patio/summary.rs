//! What is said about the plan: its figures above it, and its warnings below.

use veranda::ui::widgets::{Message, Tone, failure};
use yew::prelude::*;

use super::{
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

pub fn messages(layout: &Layout, open: &Callback<Option<Section>>) -> Html {
    let report = layout.laid.as_ref().map(|laid| &laid.report).filter(|_| layout.problem.is_none());
    let warning = |(index, text): (usize, &String)| {
        let slivers = index == 0 && report.is_some_and(|report| report.figures.slivers > 0);
        let onclick = open.reform(|_| Some(Section::Layout));
        html! {
            <Message tone={Tone::Warning}>
                {text}{" "}
                if slivers {
                    <button type="button" class="link" {onclick}>{"Avoid slivers"}</button>
                }
            </Message>
        }
    };
    html! {
        <div class="patio-messages">
            if let Some(problem) = &layout.problem {
                if let Some(retry) = &layout.retry {
                    {failure(problem, retry.clone())}
                } else {
                    <Message tone={Tone::Error}>{problem}</Message>
                }
            }
            {for report.iter().flat_map(|report| &report.warnings).enumerate().map(warning)}
        </div>
    }
}
