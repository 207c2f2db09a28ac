//! The document around the app.

use gloo::{
    events::{EventListener, EventListenerOptions},
    utils::{document, document_element, window},
};
use wasm_bindgen::JsCast;
use web_sys::{
    Element, Event, HtmlElement, HtmlInputElement, NodeList, ScrollIntoViewOptions,
    ScrollLogicalPosition,
};

/// Sets an attribute of `<html>`, where the style sheets look for the user's settings.
pub fn set_root_attribute(name: &str, value: &str) {
    let _ = document_element().set_attribute(name, value);
}

pub fn matches_media(query: &str) -> bool {
    window().match_media(query).ok().flatten().is_some_and(|list| list.matches())
}

/// How many workers can run at once.
pub fn cores() -> usize {
    (window().navigator().hardware_concurrency() as usize).max(1)
}

/// Gives the page the whole screen, or takes it back. A browser may refuse, as an iPhone does.
pub fn set_full_screen(is_on: bool) {
    match (is_on, document().fullscreen_element()) {
        (true, None) => _ = document_element().request_fullscreen(),
        (false, Some(_)) => document().exit_fullscreen(),
        _ => {}
    }
}

pub fn scroll_to_top() {
    window().scroll_to_with_x_and_y(0.0, 0.0);
}

/// Scrolls no further than is needed to show it.
pub fn bring_into_view(element: Element) {
    let options = ScrollIntoViewOptions::new();
    options.set_block(ScrollLogicalPosition::Nearest);
    element.scroll_into_view_with_scroll_into_view_options(&options);
}

/// Focuses the first element that matches a CSS selector.
pub fn focus(selector: &str) {
    if let Some(element) = find(selector).and_then(|e| e.dyn_into::<HtmlElement>().ok()) {
        let _ = element.focus();
    }
}

/// The same for a text field, whose text is then selected.
pub fn select(selector: &str) {
    focus(selector);
    find(selector).and_then(|it| it.dyn_into::<HtmlInputElement>().ok()).inspect(|it| it.select());
}

pub fn find(selector: &str) -> Option<Element> {
    document().query_selector(selector).ok().flatten()
}

/// The dialog that is on top, while one is open.
pub fn top_dialog() -> Option<Element> {
    let open: NodeList = document().query_selector_all("dialog[open]").ok()?;
    open.item(open.length().checked_sub(1)?)?.dyn_into().ok()
}

/// Whether an event happened in, or on, an element that matches a CSS selector.
pub fn happened_in(event: &Event, selector: &str) -> bool {
    around(event, selector).is_some()
}

/// The nearest such element.
pub fn around(event: &Event, selector: &str) -> Option<Element> {
    event.target()?.dyn_into::<Element>().ok()?.closest(selector).ok()?
}

/// Calls `acted(true)` whenever the user presses or types, and `acted(false)` at each new route.
pub fn follow_user(acted: fn(bool)) {
    for kind in ["pointerdown", "keydown", "input", "hashchange"] {
        let first = EventListenerOptions::run_in_capture_phase();
        let listener = move |_: &Event| acted(kind != "hashchange");
        EventListener::new_with_options(&window(), kind, first, listener).forget();
    }
}

/// Calls `woke` when the page is back on show or back online, for as long as these are kept.
pub fn on_wake(woke: impl Fn() + Clone + 'static) -> [EventListener; 2] {
    let if_shown = move |_: &Event| {
        if !document().hidden() {
            woke();
        }
    };
    [
        EventListener::new(&document(), "visibilitychange", if_shown.clone()),
        EventListener::new(&window(), "online", if_shown),
    ]
}

/// Makes the browser ask before the page is closed or reloaded, for as long as this is kept.
pub fn ask_before_leaving() -> EventListener {
    let options = EventListenerOptions::enable_prevent_default();
    EventListener::new_with_options(&window(), "beforeunload", options, Event::prevent_default)
}

/// The browser's language tag, such as `en-GB`.
pub fn locale() -> String {
    window().navigator().language().unwrap_or_default()
}
