//! Spreads work over several tasks, so that none of them holds up the user's next input.

use gloo::{timers::callback::Timeout, utils::window};
use wasm_bindgen::{JsCast, closure::Closure};
use yew::prelude::*;

use super::use_latest;

/// Runs `callback` in a task of its own. For a press that adds much to the page: in the task of a
/// tap, the browser would style and lay all of that out as well.
pub fn deferred<In: 'static>(callback: Callback<In>) -> Callback<In> {
    Callback::from(move |input| {
        let callback = callback.clone();
        soon(Box::new(move || callback.emit(input)));
    })
}

fn soon(work: Box<dyn FnOnce()>) {
    Timeout::new(0, work).forget();
}

/// Runs `callback` once the next frame is painted. Measuring an element then costs no layout.
pub fn after_paint(callback: Callback<()>) {
    let in_frame = Closure::once_into_js(move || soon(Box::new(move || callback.emit(()))));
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
