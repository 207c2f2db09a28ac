//! The site's own files, from the same build as the running code.

use js_sys::{Promise, Uint8Array};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::Response;

use super::bridge::bridge;
use crate::games::common::text::expand_list;

#[wasm_bindgen]
extern "C" {
    /// The global function, which a page and a worker both have.
    fn fetch(url: &str) -> Promise;
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{0} could not be loaded. Check your connection, then reload the page.")]
pub struct AssetError(String);

/// The address of a file in `public/`, such as `words/answers-5.txt`.
pub fn url(path: &str) -> String {
    bridge().assets() + path
}

/// Downloads a text file of `public/`.
pub async fn text(path: &str) -> Result<String, AssetError> {
    // Bytes are copied in at once, where a string would come a character at a time.
    String::from_utf8(bytes(path).await?).map(expand_list).map_err(|_| AssetError(path.to_owned()))
}

/// Downloads any file of `public/`.
pub async fn bytes(path: &str) -> Result<Vec<u8>, AssetError> {
    download(&url(path)).await.ok_or_else(|| AssetError(path.to_owned()))
}

async fn download(url: &str) -> Option<Vec<u8>> {
    let response: Response = JsFuture::from(fetch(url)).await.ok()?.unchecked_into();
    if !response.ok() {
        return None;
    }
    let bytes = JsFuture::from(response.array_buffer().ok()?).await.ok()?;
    Some(Uint8Array::new(&bytes).to_vec())
}
