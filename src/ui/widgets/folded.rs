//! Options that wait behind a summary.

use web_sys::Element;
use yew::prelude::*;

use crate::ui::hooks::use_value;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub summary: Html,
    pub children: Html,
}

/// Its children exist only while it is open: a list's loader takes whatever is pasted or dropped.
#[component]
pub fn Folded(props: &Props) -> Html {
    let (open, set_open) = use_value(false);
    let is_open = |event: Event| event.target_unchecked_into::<Element>().has_attribute("open");
    html! {
        <details class="disclosure" ontoggle={set_open.reform(is_open)}>
            <summary>{props.summary.clone()}</summary>
            if open {
                <div class="stack">{props.children.clone()}</div>
            }
        </details>
    }
}
