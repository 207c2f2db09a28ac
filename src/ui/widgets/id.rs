//! Element ids.

use std::cell::Cell;

use yew::prelude::*;

/// An element id that no other component has.
#[hook]
pub fn use_id() -> AttrValue {
    thread_local!(static LAST: Cell<u32> = const { Cell::new(0) });
    let id = use_memo((), |()| {
        LAST.set(LAST.get() + 1);
        AttrValue::from(format!("id{}", LAST.get()))
    });
    (*id).clone()
}
