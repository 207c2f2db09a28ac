//! A typed worker that lives as long as its component.

use std::{cell::RefCell, marker::PhantomData, rc::Rc};

use serde::{Serialize, de::DeserializeOwned};
use yew::prelude::*;

use super::use_latest;
use crate::{
    browser::worker::{self, Worker, WorkerError},
    games::common::stored,
};

/// The page's end of a worker.
pub struct WorkerHandle<Request> {
    link: Rc<Link>,
    request: PhantomData<fn(Request)>,
}

struct Link {
    name: &'static str,
    worker: RefCell<Option<Worker>>,
    on_message: Callback<Result<String, WorkerError>>,
}

impl<Request: Serialize> WorkerHandle<Request> {
    /// Sends a request, first starting the worker if it is not running.
    pub fn send(&self, request: &Request) {
        self.link.post(&stored::json(request));
    }

    /// Ends the worker with whatever it was doing and remembering. No more replies arrive.
    pub fn cancel(&self) {
        self.link.worker.take();
    }
}

impl Link {
    fn post(self: &Rc<Self>, text: &str) {
        match self.worker.take().map_or_else(|| self.spawn(), Ok) {
            Ok(worker) => {
                worker.post(text);
                self.worker.replace(Some(worker));
            }
            Err(error) => self.on_message.emit(Err(error)),
        }
    }

    fn spawn(self: &Rc<Self>) -> Result<Worker, WorkerError> {
        let link = Rc::downgrade(self);
        let on_message = move |message: Result<String, WorkerError>| {
            let Some(link) = link.upgrade() else { return };
            if message.is_err() {
                link.worker.take();
            }
            link.on_message.emit(message);
        };
        Worker::spawn(self.name, Rc::new(on_message))
    }
}

impl<Request> Clone for WorkerHandle<Request> {
    fn clone(&self) -> Self {
        Self { link: self.link.clone(), request: PhantomData }
    }
}

impl<Request> PartialEq for WorkerHandle<Request> {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.link, &other.link)
    }
}

/// The worker `src/bin/<name>.rs`. It loads at the first request and ends with the component.
/// After a failure, the next request starts a new one.
#[hook]
pub fn use_worker<Request, Reply>(
    name: &'static str,
    on_reply: Callback<Result<Reply, WorkerError>>,
) -> WorkerHandle<Request>
where
    Reply: DeserializeOwned + 'static,
{
    WorkerHandle { link: use_link(name, on_reply.reform(worker::parse)), request: PhantomData }
}

#[hook]
fn use_link(name: &'static str, on_message: Callback<Result<String, WorkerError>>) -> Rc<Link> {
    let on_message = use_latest(on_message);
    let link = use_memo((), |()| Link { name, worker: RefCell::default(), on_message });
    // The callback may hold a handle, and that cycle would keep the worker alive.
    let unmounted = link.clone();
    use_effect_with((), |()| move || drop(unmounted.worker.take()));
    link
}
