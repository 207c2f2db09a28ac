//! The Rust end of `src/scripts/boot/bridge.js`, which describes each of these.
//!
//! Binaries share no memory, so whatever passes between the pages of a tab, or between a page and
//! the boot script, goes through that one object.

use js_sys::Map;
use wasm_bindgen::prelude::*;
use web_sys::{Element, EventTarget};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(extends = EventTarget)]
    #[derive(Clone)]
    pub type Bridge;

    #[wasm_bindgen(thread_local_v2, js_name = veranda)]
    static BRIDGE: Bridge;

    /// The one member that a worker has too.
    #[wasm_bindgen(method, getter)]
    pub fn assets(this: &Bridge) -> String;

    #[wasm_bindgen(method, getter)]
    pub fn unsaved(this: &Bridge) -> Map;

    #[wasm_bindgen(method, getter)]
    pub fn open(this: &Bridge) -> Map;

    #[wasm_bindgen(method, getter)]
    pub fn edition(this: &Bridge) -> u32;

    #[wasm_bindgen(method, getter)]
    pub fn page(this: &Bridge) -> String;

    #[wasm_bindgen(method, getter)]
    pub fn hash(this: &Bridge) -> String;

    #[wasm_bindgen(method, getter)]
    pub fn offline(this: &Bridge) -> String;

    #[wasm_bindgen(method)]
    pub fn mount(this: &Bridge, page: &str) -> Element;

    #[wasm_bindgen(method)]
    pub fn shown(this: &Bridge);

    #[wasm_bindgen(method)]
    pub fn panicked(this: &Bridge);

    #[wasm_bindgen(method)]
    pub fn replaced(this: &Bridge);

    #[wasm_bindgen(method)]
    pub fn download(this: &Bridge);

    #[wasm_bindgen(method)]
    pub fn update(this: &Bridge);
}

pub fn bridge() -> Bridge {
    BRIDGE.with(Bridge::clone)
}

/// Calls `changed` after each change to [`Bridge::edition`] or [`Bridge::offline`].
#[cfg(feature = "app")]
pub fn on_change(changed: impl Fn() + 'static) -> gloo::events::EventListener {
    gloo::events::EventListener::new(&bridge(), "change", move |_| changed())
}
