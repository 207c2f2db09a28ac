//! The buttons that lead away from a result.

use yew::prelude::*;

use crate::ui::hooks::use_elapsed;

/// Longer than the gap between the two presses of a double tap.
pub const RESULT_MS: u32 = 600;

#[derive(PartialEq, Properties)]
pub struct Props {
    #[prop_or(RESULT_MS)]
    pub wait_ms: u32,
    #[prop_or_default]
    pub class: Classes,
    /// They take the keyboard's focus, if its control has gone.
    #[prop_or_default]
    pub focus: bool,
    pub children: Html,
}

/// They appear once the result has been seen, so a press meant for the last move cannot reach them.
#[component]
pub fn AfterResult(props: &Props) -> Html {
    let is_seen = use_elapsed((), props.wait_ms);
    let class = classes!("cluster", "centre", "after-result", "once", props.class.clone());
    html! {
        <div {class} data-focus={props.focus.then_some("")} inert={!is_seen}>
            {props.children.clone()}
        </div>
    }
}
