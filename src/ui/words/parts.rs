//! Small pieces of markup that several views share.

use veranda::{
    games::{common::text::grouped, words::Grid},
    ui::widgets::{Message, Tone, button},
};
use yew::prelude::*;

/// The puzzle's title and a line about it, over the board.
pub fn heading(title: &str, about: &str, aside: Html) -> Html {
    html! {
        <div class="words-heading">
            <h2 dir="auto">{title}</h2>
            <p class="hint">{about}</p>
            {aside}
        </div>
    }
}

pub fn size_of(grid: &Grid) -> String {
    format!("{} × {}", grouped(grid.width() as u64), grouped(grid.height() as u64))
}

pub fn notice_list(tone: Tone, notices: &[String]) -> Html {
    html! {
        if !notices.is_empty() {
            <Message {tone}>
                <div class="words-notices" tabindex="0">
                    {for notices.iter().map(|notice| html! { <p>{notice}</p> })}
                </div>
            </Message>
        }
    }
}

/// Stands where a board will be, and says how to get one.
pub fn invitation(title: &'static str, text: &'static str, try_example: Callback<()>) -> Html {
    html! {
        <div class="stack words-empty">
            <h2>{title}</h2>
            <p class="hint">{text}</p>
            {button("", None, "Try an example", try_example)}
        </div>
    }
}
