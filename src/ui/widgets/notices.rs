//! Short messages that float above the page, and news for screen readers. Any code may raise one.

use std::cell::{Cell, RefCell};

use gloo::timers::callback::Timeout;
use yew::prelude::*;

use super::{Icon, IconButton};
use crate::browser::page;

const SHOWN_FOR_MS: u32 = 4000;

#[derive(Clone, PartialEq)]
struct Notice {
    id: u32,
    text: AttrValue,
    kind: Kind,
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Passing,
    Warning,
    Spoken,
}

thread_local! {
    static NOTICES: RefCell<Vec<Notice>> = RefCell::default();
    static LAST_ID: Cell<u32> = const { Cell::new(0) };
    static REDRAW: RefCell<Option<UseForceUpdateHandle>> = RefCell::default();
}

/// Shows a confirmation for a few seconds, in place of the previous one.
pub fn say(text: impl Into<AttrValue>) {
    add(text.into(), Kind::Passing);
}

/// Shows a message until the user dismisses it.
pub fn warn(text: impl Into<AttrValue>) {
    add(text.into(), Kind::Warning);
}

/// Takes down the warnings that start with these words, once they are no longer true.
pub fn withdraw(start: &str) {
    take_down(&|notice| notice.text.starts_with(start));
}

/// Takes down what `say` showed, before its time.
pub fn unsay() {
    take_down(&|notice| notice.kind == Kind::Passing);
}

/// Tells a screen reader what the others can see happen.
pub fn announce(text: impl Into<AttrValue>) {
    add(text.into(), Kind::Spoken);
}

fn add(text: AttrValue, kind: Kind) {
    let id = LAST_ID.replace(LAST_ID.get() + 1);
    NOTICES.with_borrow_mut(|notices| {
        notices.retain(|old| old.kind != kind || (kind != Kind::Passing && old.text != text));
        notices.push(Notice { id, text, kind });
    });
    redraw();
    if kind != Kind::Warning {
        Timeout::new(SHOWN_FOR_MS, move || remove(id)).forget();
    }
}

fn remove(id: u32) {
    take_down(&|notice| notice.id == id);
}

fn take_down(is_over: &dyn Fn(&Notice) -> bool) {
    NOTICES.with_borrow_mut(|notices| notices.retain(|notice| !is_over(notice)));
    redraw();
}

/// A modal dialog covers and silences the rest of the page, so notices move into the top one.
pub(super) fn follow_dialogs() {
    redraw();
}

fn redraw() {
    REDRAW.with_borrow(Option::clone).inspect(|handle| handle.force_update());
}

/// The one place where notices appear.
#[component]
pub fn Notices() -> Html {
    REDRAW.set(Some(use_force_update()));
    let notices = NOTICES.with_borrow(|notices| notices.iter().map(view).collect::<Html>());
    let region = html! {
        <section class="notices" aria-label="Notices" aria-live="polite">{notices}</section>
    };
    match page::top_dialog().and_then(|dialog| dialog.last_element_child()) {
        Some(host) => create_portal(region, host),
        None => region,
    }
}

fn view(notice: &Notice) -> Html {
    let Notice { id, text, kind } = notice.clone();
    match kind {
        Kind::Passing => html! { <p key={id} class="notice">{text}</p> },
        Kind::Spoken => html! { <p key={id} class="visually-hidden">{text}</p> },
        Kind::Warning => html! {
            <div key={id} class="notice warning" role="alert">
                {Icon::WARNING.view()}
                <p>{text}</p>
                <IconButton icon={Icon::CLOSE} label="Dismiss" once=true onclick={move |_| remove(id)} />
            </div>
        },
    }
}
