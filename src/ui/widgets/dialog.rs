//! Modal dialogs, on the browser's own element: it traps focus and closes on Escape.

use gloo::{
    events::{EventListener, EventListenerOptions},
    timers::callback::Timeout,
    utils::document,
};
use wasm_bindgen::JsCast;
use web_sys::{HtmlDialogElement, HtmlElement};
use yew::prelude::*;

use super::{Icon, IconButton, notices, use_id};
use crate::ui::hooks::after_paint;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub title: AttrValue,
    pub onclose: Callback<()>,
    /// Hears that it is open, from when its content can take the focus.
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
    let onopen = props.onopen.clone();
    use_effect_with(node.clone(), |node| {
        // Focus goes back to the opener only for someone who came by keyboard. After a click it
        // would turn the Enter meant for a board into a second click.
        let opener = crate::browser::page::find(":focus-visible");
        let dialog = node.cast::<HtmlDialogElement>();
        let opening = dialog.clone().map(|dialog| open_soon(dialog, onopen));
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
            <div class="dialog-body" tabindex="0">{props.children.clone()}</div>
            // Yew drops the events of an element that hosts a portal, so the dialog cannot be it.
            <div class="dialog-notices" />
        </dialog>
    }
}

/// Opening restyles the whole page, so that has a task of its own, and the content comes a frame
/// later. A key that is pressed meanwhile finishes it at once, and so is the dialog's.
fn open_soon(dialog: HtmlDialogElement, onopen: Callback<()>) -> (Timeout, EventListener) {
    const OPENING: &str = "data-opening";
    let _ = dialog.set_attribute(OPENING, "");
    let open = Callback::from(move |with_content: bool| {
        if !dialog.has_attribute(OPENING) || !dialog.is_connected() {
            return;
        }
        if !dialog.open() && dialog.show_modal().is_ok() {
            notices::follow_dialogs();
        }
        if with_content && dialog.remove_attribute(OPENING).is_ok() {
            onopen.emit(());
        }
    });
    let (finish, early) = (open.clone(), EventListenerOptions::run_in_capture_phase());
    let begin = move || {
        open.emit(false);
        after_paint(open.reform(|()| true));
    };
    let on_key = move |_: &Event| finish.emit(true);
    (
        Timeout::new(0, begin),
        EventListener::once_with_options(&document(), "keydown", early, on_key),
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
    let open = use_state(|| false);
    let set_open = Callback::from({
        let open = open.setter();
        move |now| open.set(now)
    });
    let title = props.title.as_ref().unwrap_or(&props.label);
    html! {
        <>
            <IconButton
                icon={props.icon}
                label={&props.label}
                news={props.news}
                onclick={set_open.reform(|_| true)}
            />
            if *open {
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
    let asking = use_state(|| false);
    let answer = Callback::from({
        let (asking, onconfirm) = (asking.setter(), props.onconfirm.clone());
        move |yes| {
            asking.set(false);
            if yes {
                onconfirm.emit(());
            }
        }
    });
    let ask = asking.setter();
    html! {
        <>
            <button type="button" class="button" onclick={move |_| ask.set(true)}>
                {&props.label}
            </button>
            if *asking {
                <Dialog title="Are you sure?" onclose={answer.reform(|()| false)}>
                    <p>{&props.question}</p>
                    <div class="cluster end">
                        <button type="button" class="button" onclick={answer.reform(|_| false)}>
                            {"Cancel"}
                        </button>
                        <button
                            type="button"
                            class="button danger"
                            onclick={answer.reform(|_| true)}
                        >
                            {&props.label}
                        </button>
                    </div>
                </Dialog>
            }
        </>
    }
}
