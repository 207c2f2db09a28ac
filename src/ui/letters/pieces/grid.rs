//! A whole board.

use crate::{
    games::wordle::{Rounds, Row},
    ui::hooks::after_paint,
};
use web_sys::HtmlElement;
use yew::prelude::*;

use super::{PlayedRow, tile};

/// A board with no limit starts as tall as the usual one, and grows.
const USUAL_ROWS: usize = 6;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub length: usize,
    pub rounds: Rounds,
    pub rows: Vec<Row>,
    /// The letters typed so far. `None` when no guess is wanted.
    #[prop_or_default]
    pub draft: Option<AttrValue>,
    /// The rows from this index on turn over as they appear.
    #[prop_or(usize::MAX)]
    pub fresh_from: usize,
    /// Each change of this number, unless to 0, shakes the draft.
    #[prop_or_default]
    pub refusals: u32,
    /// The draft is on its way to a server.
    #[prop_or_default]
    pub is_sending: bool,
}

#[component]
pub fn Grid(props: &Props) -> Html {
    let (node, played) = (use_node_ref(), props.rows.len());
    let used = played + usize::from(props.draft.is_some());
    let total = props.rounds.limit().unwrap_or(USUAL_ROWS).max(used);
    use_effect_with((used, props.draft.clone()), {
        let node = node.clone();
        let reveal = move |()| drop(node.cast().inspect(|grid| reveal_row(grid, used, total)));
        move |_| after_paint(reveal.into())
    });

    let tiles = |text: &str| -> Html {
        (0..props.length).map(|place| tile(text.chars().nth(place), None)).collect()
    };
    let row = |index: usize| match (props.rows.get(index), &props.draft) {
        (Some(&row), _) => {
            let fresh = index >= props.fresh_from;
            html! { <PlayedRow key={index} number={index + 1} {row} {fresh} /> }
        }
        (None, Some(draft)) if index == played => {
            let spelt: String = draft.chars().flat_map(|letter| [' ', letter]).collect();
            let name = format!("Your guess:{}", if draft.is_empty() { " empty" } else { &spelt });
            let (refused, sending) = (props.refusals > 0, props.is_sending);
            let class = classes!(
                "wordle-row",
                "draft",
                refused.then_some("refused"),
                sending.then_some("sending")
            );
            // A new key makes a new element, which plays the animation again.
            let key = format!("draft {}", props.refusals);
            html! { <div {key} {class} dir="auto" role="img" aria-label={name}>{tiles(draft)}</div> }
        }
        _ => html! { <div key={index} class="wordle-row" aria-hidden="true">{tiles("")}</div> },
    };
    let style = format!("--letters:{};--rows:{total}", props.length);
    html! {
        <div class="wordle-frame" data-focus="">
            <div ref={node} class="wordle-grid" {style} role="group" aria-label="Board" tabindex="0">
                {for (0..total).map(row)}
            </div>
            if props.is_sending {
                <p class="wordle-sending notice" role="status">{"Sending your guess…"}</p>
            }
        </div>
    }
}

/// Scrolls a tall board, and never the page, until its `number`th row is the last one in view.
fn reveal_row(grid: &HtmlElement, number: usize, total: usize) {
    let bottom = grid.scroll_height() * number as i32 / total as i32;
    grid.set_scroll_top(bottom - grid.client_height() + 2);
}
