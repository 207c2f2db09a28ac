//! The passing of time.

use gloo::{
    timers::callback::{Interval, Timeout},
    utils::window,
};
use wasm_bindgen::{JsCast, closure::Closure};
use yew::prelude::*;

use super::use_latest;
use crate::{browser::clock, games::common::Date};

/// Calls `tick` every so many milliseconds, or never for `None`.
#[hook]
pub fn use_interval(period_ms: Option<u32>, tick: Callback<()>) {
    let tick = use_latest(tick);
    use_memo(period_ms, |period| period.map(|ms| Interval::new(ms, move || tick.emit(()))));
}

/// Whether so many milliseconds have passed since `subject` last changed.
#[hook]
pub fn use_elapsed<T: Clone + PartialEq + 'static>(subject: T, ms: u32) -> bool {
    let waited_for = use_state(|| None::<T>);
    let (has_elapsed, done) = (waited_for.as_ref() == Some(&subject), waited_for.setter());
    use_memo(subject, |subject| {
        let subject = subject.clone();
        Timeout::new(ms, move || done.set(Some(subject)))
    });
    has_elapsed
}

/// The local date. The component is drawn again when it changes.
#[hook]
pub fn use_today() -> Date {
    // One timer set for midnight would miss it after a sleep, or a flight to another time zone.
    let (today, redraw) = (clock::today(), use_force_update());
    let check = move |()| {
        if clock::today() != today {
            redraw.force_update();
        }
    };
    use_interval(Some(1000), check.into());
    today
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

/// Runs `callback` once the next frame is painted. Measuring an element then costs no layout.
pub fn after_paint(callback: Callback<()>) {
    let in_frame = Closure::once_into_js(move || {
        Timeout::new(0, move || callback.emit(())).forget();
    });
    let _ = window().request_animation_frame(in_frame.unchecked_ref());
}

/// How much to draw of a list that may run to thousands: `chunk` items more with each frame.
#[hook]
pub fn use_chunks(length: usize, chunk: usize) -> usize {
    let allowed = use_state(|| chunk);
    let (shown, allowed) = (length.min(*allowed), allowed.setter());
    use_effect_with((shown, length), move |_| {
        if shown < length {
            after_paint(Callback::from(move |()| allowed.set(shown + chunk)));
        }
    });
    shown
}
