//! A button with a text.

use yew::prelude::*;

use super::Icon;

/// `class` is empty, or any of `primary`, `danger`, `quiet` and `small`.
pub fn button(class: &'static str, icon: Option<Icon>, label: &str, onclick: Callback<()>) -> Html {
    html! {
        <button type="button" class={classes!("button", class)} onclick={onclick.reform(|_| ())}>
            {icon.map(Icon::view)}{label}
        </button>
    }
}
