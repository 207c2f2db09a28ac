//! What the boot script knows about the service worker. That script manages it, so that an update
//! can still arrive when this build fails to start.

use super::bridge::bridge;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Offline {
    /// No service worker: plain HTTP, some private windows, or a build that reloads as you edit.
    Unavailable,
    Downloading,
    /// The download failed. It is tried again later, or on request.
    Interrupted,
    Ready,
    /// Ready, and a newer version has been downloaded in full.
    UpdateWaiting,
}

pub fn status() -> Offline {
    match bridge().offline().as_str() {
        "downloading" => Offline::Downloading,
        "interrupted" => Offline::Interrupted,
        "ready" => Offline::Ready,
        "update" => Offline::UpdateWaiting,
        _ => Offline::Unavailable,
    }
}
