//! Messages between this browser's own tabs of Veranda.

use gloo::events::EventListener;
use wasm_bindgen::JsCast;
use web_sys::{BroadcastChannel, MessageEvent};

pub struct TabChannel {
    channel: BroadcastChannel,
    _listener: EventListener,
}

impl TabChannel {
    /// Hears what every other channel of this name posts. `None` where the browser forbids it.
    pub fn open(name: &str, on_message: impl Fn(String) + 'static) -> Option<Self> {
        let channel = BroadcastChannel::new(&format!("veranda:{name}")).ok()?;
        let _listener = EventListener::new(&channel, "message", move |event| {
            on_message(
                event.unchecked_ref::<MessageEvent>().data().as_string().unwrap_or_default(),
            );
        });
        Some(Self { channel, _listener })
    }

    pub fn post(&self, text: &str) {
        // Posting fails only once the channel is closed, and then it has been dropped.
        let _ = self.channel.post_message(&text.into());
    }
}

impl Drop for TabChannel {
    fn drop(&mut self) {
        self.channel.close();
    }
}
