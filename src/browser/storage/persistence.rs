//! Whether the browser may delete our data of its own accord.

use gloo::utils::window;
use js_sys::{Promise, Reflect};
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::JsFuture;

use crate::browser::page;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Durability {
    /// Only the user deletes it.
    Persistent,
    /// It may go when the device runs out of space.
    BestEffort,
    /// It goes after seven days of browsing without a visit: Safari, and every browser on iOS,
    /// unless the app is installed.
    Expiring,
}

pub async fn durability() -> Durability {
    let navigator = window().navigator();
    if granted(navigator.storage().persisted()).await {
        return Durability::Persistent;
    }
    let vendor = Reflect::get(&navigator, &"vendor".into()).ok().and_then(|name| name.as_string());
    let safari = vendor.is_some_and(|name| name.starts_with("Apple"));
    if safari && !page::matches_media("(display-mode: standalone)") {
        Durability::Expiring
    } else {
        Durability::BestEffort
    }
}

/// Asks for persistent storage. Firefox asks the user in turn, so this may take for ever.
pub async fn request() -> bool {
    granted(window().navigator().storage().persist()).await
}

/// A page on plain HTTP has no `navigator.storage`, so the call itself may have failed.
async fn granted(call: Result<Promise, JsValue>) -> bool {
    let Ok(answer) = call else { return false };
    JsFuture::from(answer).await.is_ok_and(|answer| answer.is_truthy())
}
