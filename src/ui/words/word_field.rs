//! The field that words are played from.

use veranda::ui::{
    hooks::use_value,
    widgets::{TextField, button},
};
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
            if !typed.trim().is_empty() {
                onplay.emit(typed);
            }
        }
    });
    html! {
        <div data-focus="">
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
