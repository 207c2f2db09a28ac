//! A list that may have tens of thousands of items.

use veranda::{
    games::common::text::grouped,
    ui::{
        hooks::{use_chunks, use_value},
        widgets::button,
    },
};
use yew::prelude::*;

/// How many items show until more are asked for.
const FIRST_PAGE: usize = 100;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub class: &'static str,
    pub length: usize,
    pub item: Callback<usize, Html>,
}

#[component]
pub fn LongList(props: &Props) -> Html {
    let (limit, set_limit) = use_value(FIRST_PAGE);
    let wanted = props.length.min(limit);
    let shown = use_chunks(wanted, FIRST_PAGE.max(limit / 8));
    let item = |index: usize| html! { <li key={index}>{props.item.emit(index)}</li> };
    let label = format!("Show more ({} left)", grouped((props.length - wanted) as u64));
    html! {
        <>
            <ul class={props.class} data-focus="">{for (0..shown).map(item)}</ul>
            if wanted < props.length {
                {button("quiet small", None, &label, set_limit.reform(move |()| 2 * wanted))}
            }
        </>
    }
}
