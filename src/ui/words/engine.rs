//! The worker, one job at a time, with its progress and its errors.

use std::{cell::RefCell, rc::Rc};

use yew::prelude::*;

use crate::{
    browser::files::{FileError, LoadedFile},
    games::word_search::engine::{Reply, Request, Upload},
    ui::{
        hooks::{WorkerHandle, use_worker},
        widgets::{Busy, Message, Tone},
    },
};

#[derive(Default)]
enum Status {
    #[default]
    Idle,
    Working(&'static str, Option<u32>),
    Failed(String),
}

#[derive(Clone)]
pub struct Engine {
    worker: WorkerHandle<Request>,
    status: Rc<RefCell<Status>>,
    redraw: UseForceUpdateHandle,
}

/// `on_reply` gets the last reply of each job that succeeds.
#[hook]
pub fn use_engine(on_reply: Callback<Reply>) -> Engine {
    let (status, redraw) = (use_mut_ref(Status::default), use_force_update());
    let receive = {
        let (status, redraw) = (status.clone(), redraw.clone());
        move |reply: Result<Reply, _>| {
            match (reply, status.take()) {
                (Ok(Reply::Progress(percent)), Status::Working(label, _)) => {
                    status.replace(Status::Working(label, Some(percent)));
                }
                (Ok(Reply::Failed(why)), _) => drop(status.replace(Status::Failed(why))),
                (Ok(reply), _) => on_reply.emit(reply),
                (Err(error), _) => drop(status.replace(Status::Failed(format!("{error}")))),
            }
            redraw.force_update();
        }
    };
    Engine { worker: use_worker("words_engine", receive.into()), status, redraw }
}

impl Engine {
    /// Starts a job in place of any that is running.
    pub fn run(&self, label: &'static str, request: &Request) {
        self.set(Status::Working(label, None));
        self.worker.send(request);
    }

    pub fn stop(&self) {
        self.set(Status::Idle);
    }

    pub fn fail(&self, why: String) {
        self.set(Status::Failed(why));
    }

    pub fn is_busy(&self) -> bool {
        matches!(*self.status.borrow(), Status::Working(..))
    }

    pub fn has_failed(&self) -> bool {
        matches!(*self.status.borrow(), Status::Failed(_))
    }

    /// For a `FileLoader`: sends its file off to be read.
    pub fn reader(&self, read: fn(Upload) -> Request) -> Callback<Result<LoadedFile, FileError>> {
        let engine = self.clone();
        Callback::from(move |file: Result<LoadedFile, FileError>| match file {
            Ok(file) => engine.run("Reading the file", &read(Upload::new(&file.name, &file.bytes))),
            Err(error) => engine.fail(error.to_string()),
        })
    }

    /// The job's progress or its error. Nothing while idle.
    pub fn view(&self) -> Html {
        match &*self.status.borrow() {
            Status::Idle => Html::default(),
            Status::Failed(why) => html! { <Message tone={Tone::Error}>{why}</Message> },
            &Status::Working(label, percent) => {
                let engine = self.clone();
                let oncancel = Callback::from(move |()| engine.stop());
                html! { <div class="words-busy"><Busy {label} {percent} {oncancel} /></div> }
            }
        }
    }

    fn set(&self, status: Status) {
        if let Status::Working(..) = self.status.replace(status) {
            self.worker.cancel();
        }
        self.redraw.force_update();
    }
}
