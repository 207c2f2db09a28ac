//! The inside of a Web Worker. Messages are JSON text in both directions.

use std::{cell::RefCell, collections::VecDeque, rc::Rc};

use serde::{Serialize, de::DeserializeOwned};
use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent};

use super::{clock, entropy};
use crate::games::{
    common::{from_json, stored},
    room::Context,
};

fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}

/// Hands every request of the page to `handle`, which answers with [`reply`] as often as it likes.
pub fn serve<Request: DeserializeOwned>(mut handle: impl FnMut(Request) + 'static) {
    serve_text(move |text| handle(request_in(&text)));
}

/// The page and its workers come from one build, so a request that does not parse is a fault of
/// ours: it reaches the page as a failed worker.
pub fn request_in<Request: DeserializeOwned>(text: &str) -> Request {
    from_json(text).unwrap_or_else(|error| wasm_bindgen::throw_str(&error.to_string()))
}

/// Like [`serve`], for a worker that validates its messages itself, or takes two kinds.
pub fn serve_text(mut handle: impl FnMut(String) + 'static) {
    std::panic::set_hook(Box::new(|panic| web_sys::console::error_1(&panic.to_string().into())));
    let on_message = Closure::<dyn FnMut(MessageEvent)>::new(move |event: MessageEvent| {
        handle(event.data().as_string().unwrap_or_default());
    });
    scope().set_onmessage(Some(on_message.into_js_value().unchecked_ref()));
}

/// Like [`serve_text`]. Messages queue while `handle` waits, as for a word list's download.
pub fn serve_in_order(handle: impl AsyncFnMut(String) + 'static) {
    let (inbox, idle) =
        (Rc::new(RefCell::new(VecDeque::new())), Rc::new(RefCell::new(Some(handle))));
    serve_text(move |text| {
        inbox.borrow_mut().push_back(text);
        let Some(mut handle) = idle.take() else { return };
        let (inbox, idle) = (inbox.clone(), idle.clone());
        wasm_bindgen_futures::spawn_local(async move {
            let next = || inbox.borrow_mut().pop_front();
            while let Some(text) = next() {
                handle(text).await;
            }
            idle.replace(Some(handle));
        });
    });
}

/// As the page gave it: the binary's, and perhaps more after a slash.
pub fn name() -> String {
    scope().name()
}

/// Sends the page a message. It arrives at once, even while this worker goes on computing.
pub fn reply<Reply: Serialize>(message: &Reply) {
    reply_text(&stored::json(message));
}

pub fn reply_text(text: &str) {
    // Posting fails only for values that cannot be cloned, and text always can.
    let _ = scope().post_message(&text.into());
}

/// The time and fresh entropy, for a referee that has only its own page to answer.
pub fn referee_context() -> Context {
    let entropy = [(); 3].map(|()| entropy::seed());
    Context { now: clock::unix_ms() / 1000, entropy, client: None }
}
