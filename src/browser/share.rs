//! Hands text to other apps.

use gloo::utils::window;
use js_sys::Reflect;
use wasm_bindgen_futures::JsFuture;
use web_sys::ShareData;

use super::page;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Shared {
    /// The share sheet opened. Whether the user went on is their business.
    Sheet,
    Copied,
    /// Plain HTTP has neither a share sheet nor a clipboard, and the user can deny both.
    Unavailable,
}

/// Uses the share sheet on a phone or tablet, where people expect it, and else the clipboard.
pub async fn share(text: &str) -> Shared {
    if navigator_has("share") && page::matches_media("(pointer: coarse)") {
        let data = ShareData::new();
        data.set_text(text);
        match JsFuture::from(window().navigator().share_with_data(&data)).await {
            Err(error) if Reflect::get(&error, &"name".into()) != Ok("AbortError".into()) => {}
            _ => return Shared::Sheet,
        }
    }
    copy(text).await
}

pub async fn copy(text: &str) -> Shared {
    let copied = navigator_has("clipboard")
        && JsFuture::from(window().navigator().clipboard().write_text(text)).await.is_ok();
    if copied { Shared::Copied } else { Shared::Unavailable }
}

fn navigator_has(name: &str) -> bool {
    Reflect::get(&window().navigator(), &name.into()).is_ok_and(|value| value.is_truthy())
}
