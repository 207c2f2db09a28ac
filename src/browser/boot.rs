//! The other end of `boot.js` (`public/boot/`), which chooses the page on show and outlives a panic.

use gloo::utils::{document_element, window};
use web_sys::{Element, Event};

use super::page;

/// Raises an event for `boot.js`, and for every page that is running.
pub(super) fn signal(name: &str) {
    let _ = Event::new(name).and_then(|event| window().dispatch_event(&event));
}

/// Makes a panic show the way back that `index.html` holds, instead of a frozen page.
pub fn report_panics() {
    // Yew's renderer would replace a hook that was set through `std`.
    yew::set_custom_panic_hook(Box::new(|panic| {
        web_sys::console::error_1(&panic.to_string().into());
        signal("veranda:panic");
    }));
}

/// The element that a puzzle draws in. After a panic, the formats `under_way` can be set aside.
pub fn root_of(route: &str, under_way: &[&str]) -> Option<Element> {
    let root = page::find(&format!("[data-root='{route}']"))?;
    root.set_attribute("data-under-way", &under_way.join(" ")).ok()?;
    Some(root)
}

/// The home page's route is empty.
pub fn is_on_show(route: &str) -> bool {
    document_element().get_attribute("data-puzzle").as_deref() == Some(route)
}

/// Says that the page on show has been drawn.
pub fn shown() {
    signal("veranda:shown");
}
