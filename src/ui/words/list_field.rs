//! The box that a word list is typed into.

use veranda::{
    games::common::text::{count, first_few},
    ui::{
        hooks::{filtered, use_value},
        widgets::{TextArea, button},
    },
};
use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, HtmlTextAreaElement};
use yew::prelude::*;

/// In bytes. A browser takes seconds, and most of a gigabyte, to lay out 100,000 lines in a box.
const LONGEST_SHOWN: usize = 50_000;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub label: AttrValue,
    pub hint: AttrValue,
    pub value: AttrValue,
    pub oninput: Callback<String>,
}

/// A very long list is only named, until the user asks to edit it.
#[component]
pub fn ListField(Props { label, hint, value, oninput }: &Props) -> Html {
    let (is_opened, open) = use_value(false);
    if value.len() > LONGEST_SHOWN && !is_opened {
        let start = first_few(value.lines());
        let lines = count(value.lines().count(), "line");
        return html! {
            <fieldset class="field" data-focus="">
                <legend>{label}</legend>
                <p>{format!("A long list of {lines}: {start}")}</p>
                <div class="cluster">
                    {button("small", None, "Clear the list", oninput.reform(|()| String::new()))}
                    {button("small", None, "Edit it (slow)", open.reform(|()| true))}
                </div>
            </fieldset>
        };
    }
    let onpaste = filtered(oninput, with_long_paste);
    html! { <div {onpaste} data-focus=""><TextArea {label} {hint} {value} {oninput} /></div> }
}

/// The box's text after a paste that is too long to let the browser insert.
fn with_long_paste(event: Event) -> Option<String> {
    let pasted =
        event.dyn_ref::<ClipboardEvent>()?.clipboard_data()?.get_data("text/plain").ok()?;
    let field: HtmlTextAreaElement =
        event.target_dyn_into().filter(|_| pasted.len() > LONGEST_SHOWN)?;
    event.prevent_default();
    field.set_range_text("").ok()?;
    let kept = field.value();
    Some(if kept.trim().is_empty() { pasted } else { kept + "\n" + &pasted })
}
