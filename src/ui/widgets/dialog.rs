//! Modal dialogs, on the browser's own element: it traps focus and closes on Escape.

use wasm_bindgen::JsCast;
use web_sys::{HtmlDialogElement, HtmlElement};
use yew::prelude::*;

use super::{Icon, IconButton, button, notices, use_id};
use crate::ui::hooks::{filtered, use_value};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub title: AttrValue,
    pub onclose: Callback<()>,
    #[prop_or_default]
    pub wide: bool,
    #[prop_or_default]
    pub children: Html,
}

/// Open for as long as it is shown. `onclose` asks its owner to stop showing it.
#[component]
pub fn Dialog(props: &Props) -> Html {
    let (node, id) = (use_node_ref(), use_id());
    use_effect_with(node.clone(), |node| {
        // Focus goes back to the opener only for someone who came by keyboard. After a click it
        // would turn the Enter meant for a board into a second click.
        let opener = crate::browser::page::find(":focus-visible");
        let dialog = node.cast::<HtmlDialogElement>();
        let _ = dialog.as_ref().map(HtmlDialogElement::show_modal);
        // A confirmation of what went before would only cover the dialog.
        notices::unsay();
        move || {
            dialog.inspect(|dialog| dialog.remove());
            notices::follow_dialogs();
            let _ = opener.map(|opener| opener.unchecked_into::<HtmlElement>().focus());
        }
    });
    // A press on the backdrop has the dialog itself as its target. Events from inside do not
    // count: a file input raises `cancel` too, when its picker is dismissed.
    let is_own = Callback::from({
        let node = node.clone();
        move |event: Event| event.target_dyn_into() == node.get()
    });
    let oncancel = filtered(&props.onclose, {
        let is_own = is_own.clone();
        move |event| is_own.emit(event).then_some(())
    });
    // Closing at the press would leave its click to the control beneath. A click alone will not
    // do either, as selecting text in the dialog may end on the backdrop.
    let pressed = use_mut_ref(|| false);
    let onpointerdown = {
        let (pressed, is_own) = (pressed.clone(), is_own.clone());
        move |event: PointerEvent| _ = pressed.replace(is_own.emit(event.into()))
    };
    let onclick = filtered(&props.onclose, move |event: MouseEvent| {
        // The second click of a double one was meant for the button that opened the dialog.
        (pressed.take() && event.detail() < 2 && is_own.emit(event.into())).then_some(())
    });
    html! {
        <dialog
            ref={node}
            class={classes!("dialog", props.wide.then_some("wide"))}
            aria-labelledby={&id}
            {oncancel}
            {onpointerdown}
            {onclick}
        >
            <div class="dialog-bar">
                <h2 {id}>{&props.title}</h2>
                <IconButton
                    icon={Icon::CLOSE}
                    label="Close"
                    onclick={props.onclose.reform(|_| ())}
                />
            </div>
            <div class="dialog-body" tabindex="0">{props.children.clone()}</div>
            // Yew drops the events of an element that hosts a portal, so the dialog cannot be it.
            <div class="dialog-notices" />
        </dialog>
    }
}

#[derive(PartialEq, Properties)]
pub struct ButtonProps {
    pub icon: Icon,
    pub label: AttrValue,
    /// The dialog's title, when it is not the label.
    #[prop_or_default]
    pub title: Option<AttrValue>,
    /// Why the dialog is worth opening now.
    #[prop_or_default]
    pub news: Option<&'static str>,
    #[prop_or_default]
    pub children: Html,
}

/// An icon button that opens its children in a dialog.
#[component]
pub fn DialogButton(props: &ButtonProps) -> Html {
    let (open, set_open) = use_value(false);
    let title = props.title.as_ref().unwrap_or(&props.label);
    html! {
        <>
            <IconButton
                icon={props.icon}
                label={&props.label}
                news={props.news}
                onclick={set_open.reform(|_| true)}
            />
            if open {
                <Dialog {title} onclose={set_open.reform(|()| false)}>
                    {props.children.clone()}
                </Dialog>
            }
        </>
    }
}

#[derive(PartialEq, Properties)]
pub struct ConfirmProps {
    pub label: AttrValue,
    pub question: AttrValue,
    pub onconfirm: Callback<()>,
    /// Makes it an icon button with this name. The label is then only for the dialog's own button.
    #[prop_or_default]
    pub icon: Option<(Icon, AttrValue)>,
    /// Nothing is lost, so the dialog need not alarm anyone.
    #[prop_or_default]
    pub harmless: bool,
}

/// A button for what cannot be undone: it asks first.
#[component]
pub fn ConfirmButton(props: &ConfirmProps) -> Html {
    let (asking, ask) = use_value(false);
    let close = ask.reform(|()| false);
    let confirm = props.onconfirm.reform({
        let close = close.clone();
        move |()| close.emit(())
    });
    html! {
        <>
            if let Some((icon, label)) = props.icon.clone() {
                <IconButton {icon} {label} onclick={ask.reform(|_| true)} />
            } else {
                {button("", None, &props.label, ask.reform(|()| true))}
            }
            if asking {
                <Dialog title="Are you sure?" onclose={&close}>
                    <p>{&props.question}</p>
                    <div class="cluster end">
                        {button("", None, "Cancel", close.clone())}
                        {button(if props.harmless { "primary" } else { "danger" }, None, &props.label, confirm)}
                    </div>
                </Dialog>
            }
        </>
    }
}
