//! The browser's services as Yew hooks.

mod input;
mod pace;
mod stored;
mod time;
mod worker;

use std::{cell::RefCell, rc::Rc};

use yew::prelude::*;

pub use input::{use_board_keys, use_drop_and_paste};
pub use pace::{after_paint, deferred, use_deferred_choice, use_gradual, use_pause};
pub use stored::{StoredHandle, use_autosave, use_stored};
pub use time::{use_interval, use_today};
pub use worker::{WorkerHandle, use_worker};

use crate::browser::location::{self, Route};

/// The current route.
#[hook]
pub fn use_route() -> Route {
    let redraw = use_force_update();
    use_memo((), |()| location::on_change(move || redraw.force_update()));
    Route::current()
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
