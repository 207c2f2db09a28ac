//! Modal dialogs, on the browser's own element: it traps focus and closes on Escape.

use gloo::{
    events::{EventListener, EventListenerOptions},
    timers::callback::Timeout,
    utils::document,
};
use wasm_bindgen::JsCast;
use web_sys::{HtmlDialogElement, HtmlElement};
use yew::prelude::*;

use super::{Gradual, Icon, IconButton, button, notices, use_id};
use crate::ui::hooks::{deferred, use_value};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub title: AttrValue,
    pub onclose: Callback<()>,
    /// Hears that it is open, from when its first child can take the focus.
    #[prop_or_default]
    pub onopen: Callback<()>,
    #[prop_or_default]
    pub wide: bool,
    #[prop_or_default]
    pub children: Html,
}

/// Open for as long as it is shown. `onclose` asks its owner to stop showing it.
#[component]
pub fn Dialog(props: &Props) -> Html {
    let (node, id) = (use_node_ref(), use_id());
    let (is_open, set_open) = use_value(false);
    let onopen = props.onopen.clone();
    use_effect_with(is_open, move |&is_open| {
        if is_open {
            notices::follow_dialogs();
            onopen.emit(());
        }
    });
    use_effect_with(node.clone(), |node| {
        // Focus goes back to the opener only for someone who came by keyboard. After a click it
        // would turn the Enter meant for a board into a second click.
        let opener = crate::browser::page::find(":focus-visible");
        let dialog = node.cast::<HtmlDialogElement>();
        let opening = dialog.clone().map(|dialog| open_soon(dialog, set_open));
        move || {
            drop(opening);
            dialog.inspect(|dialog| dialog.remove());
            notices::follow_dialogs();
            let _ = opener.map(|opener| opener.unchecked_into::<HtmlElement>().focus());
        }
    });
    // A press on the backdrop has the dialog itself as its target. Events from inside do not
    // count: a file input raises `cancel` too, when its picker is dismissed.
    let close = Callback::from({
        let (node, onclose) = (node.clone(), props.onclose.clone());
        move |event: Event| {
            if event.target_dyn_into() == node.get() {
                onclose.emit(());
            }
        }
    });
    html! {
        <dialog
            ref={node}
            class={classes!("dialog", props.wide.then_some("wide"))}
            aria-labelledby={&id}
            oncancel={&close}
            onpointerdown={close.reform(Event::from)}
        >
            <div class="dialog-bar">
                <h2 {id}>{&props.title}</h2>
                <IconButton
                    icon={Icon::CLOSE}
                    label="Close"
                    onclick={props.onclose.reform(|_| ())}
                />
            </div>
            <div class="dialog-body" tabindex="0">
                if is_open {
                    <Gradual>{props.children.clone()}</Gradual>
                } else {
                    <span class="pending" hidden=true />
                }
            </div>
            // Yew drops the events of an element that hosts a portal, so the dialog cannot be it.
            <div class="dialog-notices" />
        </dialog>
    }
}

/// Opening restyles the whole page, so that has a task of its own, and the content comes after it.
/// A key that is pressed meanwhile opens it at once, and so is the dialog's.
fn open_soon(dialog: HtmlDialogElement, set_open: Callback<bool>) -> (Timeout, EventListener) {
    let open = Callback::from(move |then: Callback<bool>| {
        if !dialog.open() {
            let _ = dialog.show_modal();
        }
        then.emit(true);
    });
    let (early, later) = (open.clone(), deferred(set_open.clone()));
    let on_key = move |_: &Event| early.emit(set_open.clone());
    let first = EventListenerOptions::run_in_capture_phase();
    (
        Timeout::new(0, move || open.emit(later)),
        EventListener::once_with_options(&document(), "keydown", first, on_key),
    )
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
            {button("", None, &props.label, ask.reform(|()| true))}
            if asking {
                <Dialog title="Are you sure?" onclose={&close}>
                    <p>{&props.question}</p>
                    <div class="cluster end">
                        {button("", None, "Cancel", close.clone())}
                        {button("danger", None, &props.label, confirm)}
                    </div>
                </Dialog>
            }
        </>
    }
}
