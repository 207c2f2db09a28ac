//! What the sections of the options are laid out with.

use veranda::browser::page;
use yew::prelude::*;

/// Whether it was the link in a sliver warning that opened the section.
pub(super) fn came_by_link() -> bool {
    page::find(".patio-messages .link:focus").is_some()
}

/// Fields side by side.
pub(super) fn row<const N: usize>(fields: [Html; N]) -> Html {
    columns(fields.into())
}

pub(super) fn columns(fields: Vec<Html>) -> Html {
    html! { <div class="columns">{for fields}</div> }
}

pub(super) fn heading(text: &'static str) -> Html {
    html! { <h2>{text}</h2> }
}

pub(super) fn note(text: &'static str) -> Html {
    html! { <p class="hint">{text}</p> }
}
