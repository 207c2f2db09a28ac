//! The time, for a page or a worker.

use wasm_bindgen::prelude::*;

use crate::games::common::Date;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance, js_name = now)]
    fn performance_now() -> f64;

    #[wasm_bindgen(js_name = setTimeout)]
    fn set_timeout(callback: &js_sys::Function, ms: u32);
}

/// The date on the user's own calendar.
pub fn today() -> Date {
    date_at(unix_ms())
}

/// The date there at a time in milliseconds since 1970.
pub fn date_at(time: u64) -> Date {
    let then = js_sys::Date::new(&(time as f64).into());
    Date::new(then.get_full_year() as i32, then.get_month() as u8 + 1, then.get_date() as u8)
        .unwrap_or(Date::EPOCH)
}

/// Milliseconds until the user's next midnight, on a day of any length.
pub fn ms_until_tomorrow() -> u32 {
    let now = js_sys::Date::new_0();
    let midnight = js_sys::Date::new_with_year_month_day(
        now.get_full_year(),
        now.get_month() as i32,
        now.get_date() as i32 + 1,
    );
    (midnight.get_time() - now.get_time()) as u32
}

/// Milliseconds since 1970. It jumps when the user sets the clock.
pub fn unix_ms() -> u64 {
    js_sys::Date::now() as u64
}

/// Milliseconds since this page or worker started. It never goes back.
pub fn elapsed_ms() -> f64 {
    performance_now()
}

/// A promise that is kept, with no value, after so many milliseconds.
pub fn timer(ms: u32) -> js_sys::Promise {
    js_sys::Promise::new(&mut |wake, _| set_timeout(&wake, ms))
}

pub async fn sleep(ms: u32) {
    let _ = wasm_bindgen_futures::JsFuture::from(timer(ms)).await;
}
