//! Keeps the keyboard at the table when the control that it was on goes away.

use gloo::utils::document;
use web_sys::Element;
use yew::prelude::*;

use crate::browser::page;

/// After a render that removed or disabled the focused element, as playing a card does, focuses the
/// first of `selectors` that is on the page. Focus that is anywhere else is never taken.
///
/// The last selector is only somewhere to wait: focus moves on from it when a better one appears.
#[hook]
pub fn use_focus_fallback(selectors: &'static [&'static str]) {
    let waiting = use_mut_ref(|| None::<Element>);
    // Yew can render twice before it runs an effect, and focus may be gone by the second time.
    let had_focus = use_mut_ref(|| false);
    *had_focus.borrow_mut() |= focused().is_some();
    use_effect(move || {
        let now = focused();
        let adrift = now.as_ref().is_none_or(|element| element.has_attribute("disabled"));
        if had_focus.take()
            && (adrift || now == *waiting.borrow())
            && let Some(best) = selectors.iter().position(|found| page::find(found).is_some())
        {
            page::focus(selectors[best]);
            waiting.replace(focused().filter(|_| best + 1 == selectors.len()));
        }
    });
}

fn focused() -> Option<Element> {
    document().active_element().filter(|element| element.tag_name() != "BODY")
}
