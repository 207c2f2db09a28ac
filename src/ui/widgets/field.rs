//! Labelled text fields, with a hint and a place for what is wrong.

use web_sys::{HtmlInputElement, HtmlTextAreaElement};
use yew::prelude::*;

use super::use_id;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub label: AttrValue,
    pub value: AttrValue,
    pub oninput: Callback<String>,
    /// Gets the field's text when Enter is pressed. Not for a [`TextArea`].
    #[prop_or_default]
    pub onenter: Option<Callback<String>>,
    #[prop_or_default]
    pub onblur: Option<Callback<FocusEvent>>,
    #[prop_or_default]
    pub hint: Option<AttrValue>,
    /// Shown in place of the hint.
    #[prop_or_default]
    pub error: Option<AttrValue>,
    #[prop_or_default]
    pub placeholder: Option<AttrValue>,
    /// Which keyboard a phone shows: `numeric`, `decimal`, `url`.
    #[prop_or_default]
    pub inputmode: Option<AttrValue>,
    /// Makes a phone's keyboard type capitals.
    #[prop_or_default]
    pub capitals: bool,
    #[prop_or_default]
    pub disabled: bool,
    #[prop_or_default]
    pub node: NodeRef,
    /// Stands beside the field: a button, or a unit.
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn TextField(props: &Props) -> Html {
    let id = use_id();
    let text = |event: &Event| event.target_unchecked_into::<HtmlInputElement>().value();
    let onkeydown = props.onenter.clone().map(|onenter| {
        move |event: KeyboardEvent| {
            if event.key() == "Enter" && !event.is_composing() {
                event.prevent_default();
                onenter.emit(text(&event));
            }
        }
    });
    let input = html! {
        <input
            type="text"
            id={&id}
            ref={&props.node}
            value={&props.value}
            placeholder={&props.placeholder}
            inputmode={&props.inputmode}
            disabled={props.disabled}
            autocomplete="off"
            autocorrect="off"
            autocapitalize={if props.capitals { "characters" } else { "off" }}
            spellcheck="false"
            aria-invalid={props.error.is_some().then_some("true")}
            aria-describedby={format!("{id}-note")}
            oninput={props.oninput.reform(move |event: InputEvent| text(&event))}
            onblur={props.onblur.clone()}
            {onkeydown}
        />
    };
    field(props, &id, input)
}

#[component]
pub fn TextArea(props: &Props) -> Html {
    let id = use_id();
    let text = |event: InputEvent| event.target_unchecked_into::<HtmlTextAreaElement>().value();
    let input = html! {
        <textarea
            id={&id}
            ref={&props.node}
            value={&props.value}
            placeholder={&props.placeholder}
            disabled={props.disabled}
            rows="7"
            dir="auto"
            autocapitalize="off"
            spellcheck="false"
            aria-invalid={props.error.is_some().then_some("true")}
            aria-describedby={format!("{id}-note")}
            oninput={props.oninput.reform(text)}
            onblur={props.onblur.clone()}
        />
    };
    field(props, &id, input)
}

fn field(props: &Props, id: &AttrValue, input: Html) -> Html {
    html! {
        <div class="field">
            <label for={id}>{&props.label}</label>
            <div class="field-row">{input}{props.children.clone()}</div>
            <div id={format!("{id}-note")}>
                if let Some(error) = &props.error {
                    <p key="error" class="field-error" role="alert">{error}</p>
                } else if let Some(hint) = &props.hint {
                    <p key="hint" class="hint">{hint}</p>
                }
            </div>
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct PromptProps {
    pub label: AttrValue,
    pub button: AttrValue,
    /// Gets the text, and says what is wrong with it, if anything.
    pub onsubmit: Callback<String, Option<String>>,
}

/// A field that keeps its own text until it is sent, with Enter or its button.
#[component]
pub fn Prompt(props: &PromptProps) -> Html {
    let (text, error) = (use_state(String::new), use_state(|| None::<String>));
    let submit = Callback::from({
        let (error, onsubmit) = (error.setter(), props.onsubmit.clone());
        move |text| error.set(onsubmit.emit(text))
    });
    let (value, typed, shown) = ((*text).clone(), (*text).clone(), (*error).clone());
    let oninput = move |typed| {
        text.set(typed);
        error.set(None);
    };
    html! {
        <TextField label={&props.label} {value} error={shown} {oninput} onenter={&submit}>
            <button type="button" class="button" onclick={submit.reform(move |_| typed.clone())}>
                {&props.button}
            </button>
        </TextField>
    }
}
