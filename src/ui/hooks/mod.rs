//! The browser's services as Yew hooks.

mod input;
mod job;
mod stored;
mod time;

use std::{cell::RefCell, rc::Rc};

pub use input::{use_board_keys, use_drop_and_paste};
pub use job::{JobHandle, use_findings, use_job, use_when_lost};
pub use stored::{StoredHandle, use_autosave, use_stored};
pub use time::{after_paint, use_chunks, use_interval, use_pause, use_today};
use yew::prelude::*;

use crate::browser::{
    bridge,
    location::{self, Route},
};

/// The current route.
#[hook]
pub fn use_route() -> Route {
    let redraw = use_force_update();
    use_memo((), |()| location::on_change(move || redraw.force_update()));
    Route::current()
}

/// Something that `read` takes from the bridge, and that changes with it.
#[hook]
pub fn use_bridge<T: 'static>(read: fn() -> T) -> T {
    let redraw = use_force_update();
    use_memo((), |()| bridge::on_change(move || redraw.force_update()));
    read()
}

/// State that is only ever replaced, such as which dialog is open: its value, and the callback
/// that sets it.
#[hook]
pub fn use_value<T: Clone + 'static>(initial: T) -> (T, Callback<T>) {
    let state = use_state(|| initial);
    ((*state).clone(), Callback::from(move |value| state.set(value)))
}

/// A callback that never changes and always runs the `callback` of the latest render: for a
/// listener or a timer that outlives the render that made it.
#[hook]
pub fn use_latest<In: 'static>(callback: Callback<In>) -> Callback<In> {
    let latest: Rc<RefCell<Callback<In>>> = use_mut_ref(Callback::noop);
    latest.replace(callback);
    use_callback((), move |input, ()| {
        let callback = latest.borrow().clone();
        callback.emit(input);
    })
}
