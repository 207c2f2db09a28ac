//! The browser's services as Yew hooks.

mod game;
mod input;
mod job;
mod paper;
mod reader;
mod shelf;
mod stored;
mod task;
mod time;

use std::{
    cell::{Ref, RefCell},
    rc::Rc,
};

pub use game::{GameHandle, use_game, use_open_game};
pub use input::{use_board_keys, use_drop_and_paste, use_file};
pub use job::{JobHandle, use_findings, use_job, use_when_lost};
pub use paper::{Content, PaperHandle, use_paper, use_paper_files};
pub use reader::{ReaderHandle, use_forgetting, use_reader};
pub use shelf::{ShelfHandle, is_on_show, use_on_show, use_record, use_shelf};
pub use stored::{StoredHandle, use_stored};
pub use task::use_task;
pub use time::{after_paint, use_chunks, use_elapsed, use_interval, use_pause, use_today};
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

/// State that code between renders must read as it is now, such as a queue of moves.
pub struct Mutable<T>(Rc<RefCell<T>>, UseForceUpdateHandle);

#[hook]
pub fn use_mutable<T: Default + 'static>() -> Mutable<T> {
    Mutable(use_mut_ref(T::default), use_force_update())
}

impl<T> Mutable<T> {
    pub fn get(&self) -> Ref<'_, T> {
        self.0.borrow()
    }

    /// The component is then drawn again.
    pub fn change<R>(&self, change: impl FnOnce(&mut T) -> R) -> R {
        let result = change(&mut self.0.borrow_mut());
        self.1.force_update();
        result
    }
}

impl<T> Mutable<Option<T>> {
    /// For a render, which finds that the state is about something that is no longer on show.
    pub fn forget_if(&self, is_outdated: impl FnOnce(&T) -> bool) {
        self.0.borrow_mut().take_if(|state| is_outdated(state));
    }
}

impl<T> Clone for Mutable<T> {
    fn clone(&self) -> Self {
        Self(self.0.clone(), self.1.clone())
    }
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

/// A callback that passes on to `callback` whatever `filter` makes of its input, if anything.
pub fn filtered<In, Out: 'static>(
    callback: &Callback<Out>,
    filter: impl Fn(In) -> Option<Out> + 'static,
) -> Callback<In> {
    let callback = callback.clone();
    Callback::from(move |input| filter(input).into_iter().for_each(|output| callback.emit(output)))
}
