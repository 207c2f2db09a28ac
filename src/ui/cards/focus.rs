//! Keeps the keyboard at the table when the control that it was on goes away.

use gloo::utils::document;
use web_sys::Element;
use yew::prelude::*;

use crate::browser::page;

/// After a render that removed the focused element, as playing a card does, focuses the first of
/// `selectors` that is on the page. Focus that is anywhere else is never taken.
#[hook]
pub fn use_focus_fallback(selectors: &'static [&'static str]) {
    let resting = use_mut_ref(|| None::<Element>);
    let before = document().active_element();
    use_effect(move || {
        let Some(before) = before else { return };
        let removed = !before.is_connected() || before.has_attribute("disabled");
        // The last selector is only somewhere to wait until a better one appears.
        if removed || resting.borrow().as_ref() == Some(&before) {
            let best = selectors.iter().position(|selector| page::find(selector).is_some());
            if let Some(best) = best {
                page::focus(selectors[best]);
                let is_last = best + 1 == selectors.len();
                resting.replace(document().active_element().filter(|_| is_last));
            }
        }
    });
}
