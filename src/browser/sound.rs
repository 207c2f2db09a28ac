//! Short, quiet tones. They are made as they are needed, so there is nothing to download.

use std::cell::OnceCell;

use wasm_bindgen::JsValue;
use web_sys::AudioContext;

const VOLUME: f32 = 0.06;

thread_local! {
    static CONTEXT: OnceCell<Option<AudioContext>> = const { OnceCell::new() };
}

/// Plays pitches, in hertz, one after another. Each dies away over `seconds`. A browser that refuses
/// stays silent.
pub fn play(pitches: &[f32], seconds: f64) {
    CONTEXT.with(|context| {
        let Some(context) = context.get_or_init(|| AudioContext::new().ok()) else { return };
        // It starts suspended if the user has not yet touched the page.
        _ = context.resume();
        for (place, &pitch) in (0..).zip(pitches) {
            let start = context.current_time() + f64::from(place) * seconds / 3.0;
            _ = tone(context, pitch, start, start + seconds);
        }
    });
}

fn tone(context: &AudioContext, pitch: f32, start: f64, end: f64) -> Result<(), JsValue> {
    let (source, fader) = (context.create_oscillator()?, context.create_gain()?);
    source.frequency().set_value(pitch);
    fader.gain().set_value_at_time(VOLUME, start)?.exponential_ramp_to_value_at_time(1e-4, end)?;
    source.connect_with_audio_node(&fader)?.connect_with_audio_node(&context.destination())?;
    source.start_with_when(start)?;
    source.stop_with_when(end)
}
