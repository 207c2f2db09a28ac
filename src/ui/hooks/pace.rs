//! Spreads work over several tasks, so that none of them holds up the user's next input.

use std::{cell::RefCell, collections::VecDeque};

use gloo::{
    events::{EventListener, EventListenerOptions},
    timers::callback::Timeout,
    utils::window,
};
use wasm_bindgen::{JsCast, closure::Closure};
use yew::prelude::*;

use super::use_latest;
use crate::browser::page;

type Work = Box<dyn FnOnce()>;

thread_local! {
    static DEFERRED: RefCell<VecDeque<Work>> = {
        for kind in ["pointerdown", "keydown", "beforeinput", "pagehide"] {
            let first = EventListenerOptions::run_in_capture_phase();
            EventListener::new_with_options(&window(), kind, first, |_| while run_next() {})
                .forget();
        }
        RefCell::default()
    };
}

/// Runs `callback` in a task of its own: in the task of a tap, the browser would style and lay out
/// its changes as well. The user's next input never overtakes it, and nor does closing the page.
pub fn deferred<In: 'static>(callback: Callback<In>) -> Callback<In> {
    Callback::from(move |input| {
        let callback = callback.clone();
        defer(Box::new(move || callback.emit(input)));
    })
}

/// [`deferred`] for a control that the browser changes at once: the value to show, which is the
/// user's until its owner has heard of it, and the callback for a change.
#[hook]
pub fn use_deferred_choice<T: Copy + 'static>(value: T, onchange: Callback<T>) -> (T, Callback<T>) {
    let chosen = use_mut_ref(|| None);
    let shown = chosen.borrow().unwrap_or(value);
    let choose = move |value| {
        let (chosen, onchange) = (chosen.clone(), onchange.clone());
        chosen.replace(Some(value));
        defer(Box::new(move || {
            chosen.take();
            onchange.emit(value);
        }));
    };
    (shown, choose.into())
}

fn defer(work: Work) {
    DEFERRED.with_borrow_mut(|queue| queue.push_back(work));
    page::next_task(|| _ = run_next());
}

fn run_next() -> bool {
    DEFERRED.with_borrow_mut(VecDeque::pop_front).map(|work| work()).is_some()
}

/// Runs `callback` once the next frame is painted. Measuring an element then costs no layout.
pub fn after_paint(callback: Callback<()>) {
    let in_frame = Closure::once_into_js(move || {
        Timeout::new(0, move || callback.emit(())).forget();
    });
    let _ = window().request_animation_frame(in_frame.unchecked_ref());
}

/// How many of `total` items to show: `step` at first, and that many more with each frame.
#[hook]
pub fn use_gradual(total: usize, step: usize) -> usize {
    let allowed = use_state(|| step);
    let (shown, allowed) = (total.min(*allowed), allowed.setter());
    use_effect_with((shown, total), move |_| {
        if shown < total {
            after_paint(Callback::from(move |()| allowed.set(shown + step)));
        }
    });
    shown
}

/// Calls `settled` at once, and then whenever `value` has stopped changing: when typing pauses.
#[hook]
pub fn use_pause<T: PartialEq + 'static>(value: T, settled: Callback<()>) {
    const PAUSE_MS: u32 = 250;
    let (settled, wait_ms) = (use_latest(settled), use_mut_ref(|| 0));
    use_effect_with(value, move |_| {
        let timeout = Timeout::new(wait_ms.replace(PAUSE_MS), move || settled.emit(()));
        move || drop(timeout)
    });
}
