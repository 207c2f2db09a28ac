//! The field that words are played from: one, or several with commas between.

use veranda::ui::{
    hooks::{filtered, use_value},
    widgets::{TextField, button},
};
use wasm_bindgen::JsCast;
use web_sys::ClipboardEvent;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub onplay: Callback<String>,
    #[prop_or_default]
    pub hint: Option<AttrValue>,
}

#[component]
pub fn WordField(props: &Props) -> Html {
    let (typed, set_text) = use_value(String::new());
    let play = Callback::from({
        let (set_text, onplay) = (set_text.clone(), props.onplay.clone());
        move |typed: String| {
            set_text.emit(String::new());
            let words = typed.split(',').filter(|word| !word.trim().is_empty());
            words.for_each(|word| onplay.emit(word.to_owned()));
        }
    });
    // The field would run the lines of a pasted list together, into one word.
    let onpaste = filtered(&set_text, |event: Event| {
        let text =
            event.dyn_ref::<ClipboardEvent>()?.clipboard_data()?.get_data("text/plain").ok()?;
        let lines: Vec<&str> =
            text.lines().map(str::trim).filter(|line| !line.is_empty()).collect();
        (lines.len() > 1).then(|| {
            event.prevent_default();
            lines.join(", ")
        })
    });
    html! {
        <div data-focus="" {onpaste}>
            <TextField
                label="Word"
                value={typed.clone()}
                oninput={set_text}
                onenter={play.clone()}
                hint={props.hint.clone()}
                capitals=true
            >
                {button("primary", None, "Play", play.reform(move |()| typed.clone()))}
            </TextField>
        </div>
    }
}
