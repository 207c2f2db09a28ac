//! A button with a text.

use yew::prelude::*;

use super::Icon;
use crate::ui::hooks::deferred;

/// `class` is empty, or any of `primary`, `danger`, `quiet` and `small`.
pub fn button(class: &'static str, icon: Option<Icon>, label: &str, onclick: Callback<()>) -> Html {
    instant_button(class, icon, label, deferred(onclick))
}

/// A [`button`] that acts within the press, which is the only time that iOS raises its keyboard
/// for a field that is given the focus.
pub fn instant_button(
    class: &'static str,
    icon: Option<Icon>,
    label: &str,
    onclick: Callback<()>,
) -> Html {
    html! {
        <button type="button" class={classes!("button", class)} onclick={onclick.reform(|_| ())}>
            {icon.map(Icon::view)}{label}
        </button>
    }
}
