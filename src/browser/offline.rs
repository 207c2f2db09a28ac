//! What `boot.js` knows about the service worker. That script manages it, so that an update can
//! still arrive when this build fails to start.

use gloo::{
    events::EventListener,
    utils::{document_element, window},
};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Offline {
    /// No service worker: plain HTTP, some private windows, or a debug build.
    Unavailable,
    Downloading,
    Ready,
    /// Ready, and a newer version has been downloaded in full.
    UpdateWaiting,
}

pub fn status() -> Offline {
    match document_element().get_attribute("data-offline").as_deref() {
        Some("downloading") => Offline::Downloading,
        Some("ready") => Offline::Ready,
        Some("update") => Offline::UpdateWaiting,
        _ => Offline::Unavailable,
    }
}

pub fn on_change(changed: impl Fn() + 'static) -> EventListener {
    EventListener::new(&window(), "veranda:offline", move |_| changed())
}

/// Reloads this tab into the waiting version.
pub fn apply_update() {
    super::boot::signal("veranda:update");
}
