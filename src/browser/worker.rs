//! A Web Worker as the page sees it. [`super::worker_scope`] is the other end.

use std::rc::Rc;

use gloo::events::EventListener;
use wasm_bindgen::JsCast;
use web_sys::{MessageEvent, WorkerOptions};

use super::assets;
use crate::games::common::job::WorkerError;

/// A running worker. Dropping it ends the worker at once, even in the middle of a search.
pub struct Worker {
    worker: web_sys::Worker,
    _listeners: [EventListener; 2],
}

/// Gets each message of a worker, or the news that it is no longer usable.
pub type OnMessage = Rc<dyn Fn(Result<String, WorkerError>)>;

impl Worker {
    /// Starts the binary `src/bin/<name>.rs`. Messages posted while it loads wait for it.
    pub fn spawn(name: &str, on_message: OnMessage) -> Result<Self, WorkerError> {
        let options = WorkerOptions::new();
        options.set_name(name);
        let worker = web_sys::Worker::new_with_options(&assets::url("worker.js"), &options)
            .map_err(|_| WorkerError)?;
        let listen = |kind: &'static str| {
            let on_message = on_message.clone();
            EventListener::new(&worker, kind, move |event| {
                let text = event.dyn_ref::<MessageEvent>().and_then(|e| e.data().as_string());
                on_message(text.ok_or(WorkerError));
            })
        };
        Ok(Self { _listeners: [listen("message"), listen("error")], worker })
    }

    pub fn post(&self, text: &str) {
        // Posting fails only for values that cannot be cloned, and text always can.
        let _ = self.worker.post_message(&text.into());
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}
