//! A button with a text.

use yew::prelude::*;

use super::Icon;
use crate::ui::hooks::deferred;

/// `class` is empty, or any of `primary`, `danger`, `quiet` and `small`.
pub fn button(class: &'static str, icon: Option<Icon>, label: &str, onclick: Callback<()>) -> Html {
    let onclick = deferred(onclick).reform(|_| ());
    html! {
        <button type="button" class={classes!("button", class)} {onclick}>
            {icon.map(Icon::view)}{label}
        </button>
    }
}
