//! A Web Worker as the page sees it. [`super::worker_scope`] is the other end.

use std::{cell::RefCell, rc::Rc};

use gloo::events::EventListener;
use serde::de::DeserializeOwned;
use wasm_bindgen::JsCast;
use web_sys::{MessageEvent, WorkerOptions};

use super::assets;

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("A background task could not start, or stopped. Try again, or reload the page.")]
pub struct WorkerError;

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

/// A message as the reply that it should be.
pub fn parse<Reply: DeserializeOwned>(
    message: Result<String, WorkerError>,
) -> Result<Reply, WorkerError> {
    serde_json::from_str(&message?).or(Err(WorkerError))
}

/// Starts a worker for one message and one reply. It runs on, whatever becomes of the asker.
pub fn ask_once(name: &str, text: &str, on_reply: OnMessage) {
    let running = Rc::new(RefCell::new(None));
    let finish = {
        let (running, on_reply) = (running.clone(), on_reply.clone());
        move |reply| {
            running.take();
            on_reply(reply);
        }
    };
    match Worker::spawn(name, Rc::new(finish)) {
        Ok(worker) => running.borrow_mut().insert(worker).post(text),
        Err(error) => on_reply(Err(error)),
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}
