//! Controls for picking one of a few values.

use web_sys::{HtmlInputElement, HtmlSelectElement};
use yew::prelude::*;

use super::use_id;

/// Two to five short options, side by side.
pub fn choice<T: Clone + PartialEq + 'static>(
    label: &str,
    options: &[(T, impl AsRef<str>)],
    selected: T,
    onchange: Callback<T>,
) -> Html {
    html! { <Segments ..Options::new(label, options, &selected, onchange) /> }
}

/// Any number of options, in a drop-down list.
pub fn select<T: Clone + PartialEq + 'static>(
    label: &str,
    options: &[(T, impl AsRef<str>)],
    selected: T,
    onchange: Callback<T>,
) -> Html {
    html! { <DropDown ..Options::new(label, options, &selected, onchange) /> }
}

/// Options by position, so that the download holds each component once and not once a type.
#[derive(PartialEq, Properties)]
struct Options {
    label: String,
    names: Vec<String>,
    selected: Option<usize>,
    onchange: Callback<usize>,
}

impl Options {
    fn new<T: Clone + PartialEq + 'static>(
        label: &str,
        options: &[(T, impl AsRef<str>)],
        selected: &T,
        onchange: Callback<T>,
    ) -> Self {
        let values: Vec<T> = options.iter().map(|(value, _)| value.clone()).collect();
        Self {
            label: label.to_owned(),
            names: options.iter().map(|(_, name)| name.as_ref().to_owned()).collect(),
            selected: values.iter().position(|value| value == selected),
            onchange: Callback::from(move |index: usize| {
                if let Some(value) = values.get(index) {
                    onchange.emit(value.clone());
                }
            }),
        }
    }
}

#[component]
fn Segments(props: &Options) -> Html {
    let group = use_id();
    let segment = |(index, name): (usize, &String)| {
        let (checked, onchange) =
            (props.selected == Some(index), props.onchange.reform(move |_| index));
        html! {
            <label>
                <input type="radio" name={&group} {checked} {onchange} /><span>{name}</span>
            </label>
        }
    };
    html! {
        <fieldset class="field">
            <legend>{&props.label}</legend>
            <div class="segments">{for props.names.iter().enumerate().map(segment)}</div>
        </fieldset>
    }
}

#[component]
fn DropDown(props: &Options) -> Html {
    let (id, node) = (use_id(), use_node_ref());
    // Once the user has picked, the `selected` attribute no longer moves the selection.
    use_effect({
        let (node, index) = (node.clone(), props.selected.map_or(-1, |index| index as i32));
        move || {
            drop(node.cast::<HtmlSelectElement>().inspect(|list| list.set_selected_index(index)))
        }
    });
    let onchange = props.onchange.reform(|event: Event| {
        event.target_unchecked_into::<HtmlSelectElement>().selected_index() as usize
    });
    html! {
        <div class="field">
            <label for={&id}>{&props.label}</label>
            <select {id} ref={node} {onchange}>
                {for props.names.iter().map(|name| html! { <option>{name}</option> })}
            </select>
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct SwitchProps {
    pub label: AttrValue,
    #[prop_or_default]
    pub hint: Option<AttrValue>,
    pub checked: bool,
    pub onchange: Callback<bool>,
    #[prop_or_default]
    pub disabled: bool,
}

#[component]
pub fn Switch(props: &SwitchProps) -> Html {
    let id = use_id();
    let onchange = props
        .onchange
        .reform(|event: Event| event.target_unchecked_into::<HtmlInputElement>().checked());
    html! {
        <div class="switch">
            <label for={&id}>{&props.label}</label>
            <input
                type="checkbox"
                role="switch"
                id={&id}
                checked={props.checked}
                disabled={props.disabled}
                aria-describedby={props.hint.as_ref().map(|_| format!("{id}-note"))}
                {onchange}
            />
            if let Some(hint) = &props.hint {
                <p id={format!("{id}-note")} class="hint">{hint}</p>
            }
        </div>
    }
}
