//! The passing of time.

use gloo::timers::callback::Interval;
use yew::prelude::*;

use super::use_latest;
use crate::{browser::clock, games::common::Date};

/// Calls `tick` every so many milliseconds, or never for `None`.
#[hook]
pub fn use_interval(period_ms: Option<u32>, tick: Callback<()>) {
    let tick = use_latest(tick);
    use_memo(period_ms, |period| period.map(|ms| Interval::new(ms, move || tick.emit(()))));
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
