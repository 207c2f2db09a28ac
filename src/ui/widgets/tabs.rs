//! Links between the views of one puzzle.

use yew::prelude::*;

/// `views` holds each view's route, such as `#/words/make`, and its name.
pub fn tabs(views: &[(&'static str, &'static str)], current: &str) -> Html {
    let tab = |&(href, name): &(&'static str, &'static str)| {
        html! { <a {href} aria-current={(href == current).then_some("page")}>{name}</a> }
    };
    html! { <nav class="tabs" aria-label="Views">{for views.iter().map(tab)}</nav> }
}
