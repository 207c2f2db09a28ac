//! The worker, one job at a time, with its progress and its errors.

use std::{cell::RefCell, rc::Rc};

use yew::prelude::*;

use crate::{
    browser::{
        files::{FileError, LoadedFile},
        worker::WorkerError,
    },
    games::word_search::engine::{Reply, Request, Upload},
    ui::{
        hooks::{WorkerHandle, deferred, use_worker},
        widgets::{Busy, Message, Tone, failure},
    },
};

#[derive(Clone)]
struct Job {
    label: &'static str,
    request: Rc<Request>,
}

#[derive(Default)]
enum Status {
    #[default]
    Idle,
    /// With the percentage that is done, once it is known.
    Working(Job, Option<u32>),
    /// The job cannot be done, for this reason.
    Refused(String),
    /// The worker died, and another may do better.
    Lost(Job),
}

#[derive(Default)]
struct State {
    status: Status,
    has_settled: bool,
}

#[derive(Clone)]
pub struct Engine {
    worker: WorkerHandle<Request>,
    state: Rc<RefCell<State>>,
    redraw: UseForceUpdateHandle,
}

/// `on_done` gets the request and the last reply of each job that succeeds.
#[hook]
pub fn use_engine(on_done: Callback<(Rc<Request>, Reply)>) -> Engine {
    let (state, redraw) = (use_mut_ref(State::default), use_force_update());
    // Reading a reply and showing it are two tasks, and its job may be replaced between them.
    let show = deferred(Callback::from({
        let (state, redraw) = (state.clone(), redraw.clone());
        move |(job, reply): (Job, _)| {
            let done = state.borrow_mut().receive(&job, reply);
            done.into_iter().for_each(|reply| on_done.emit((job.request.clone(), reply)));
            redraw.force_update();
        }
    }));
    // A worker that dies between two jobs has lost nothing, and the next job starts another.
    let receive = {
        let state = state.clone();
        move |reply| {
            if let Status::Working(job, _) = &state.borrow().status {
                show.emit((job.clone(), reply));
            }
        }
    };
    Engine { worker: use_worker("words_engine", receive.into()), state, redraw }
}

impl State {
    fn is_running(&self, job: &Job) -> bool {
        matches!(&self.status, Status::Working(now, _) if Rc::ptr_eq(&now.request, &job.request))
    }

    /// Gives the reply, if it is the last of a job that has succeeded.
    fn receive(&mut self, job: &Job, reply: Result<Reply, WorkerError>) -> Option<Reply> {
        if !self.is_running(job) {
            return None;
        }
        let (status, done) = match reply {
            Ok(Reply::Progress(percent)) => (Status::Working(job.clone(), Some(percent)), None),
            Ok(Reply::Failed(why)) => (Status::Refused(why), None),
            Ok(reply) => (Status::Idle, Some(reply)),
            Err(WorkerError) => (Status::Lost(job.clone()), None),
        };
        self.replace(status);
        done
    }

    fn replace(&mut self, status: Status) -> Status {
        self.has_settled |= !matches!(status, Status::Working(..));
        std::mem::replace(&mut self.status, status)
    }
}

impl Engine {
    /// Starts a job in place of any that is running.
    pub fn run(&self, label: &'static str, request: Request) {
        self.start(&Job { label, request: request.into() });
    }

    pub fn stop(&self) {
        self.set(Status::Idle);
    }

    pub fn fail(&self, why: String) {
        self.set(Status::Refused(why));
    }

    pub fn is_busy(&self) -> bool {
        matches!(self.state.borrow().status, Status::Working(..))
    }

    pub fn has_failed(&self) -> bool {
        matches!(self.state.borrow().status, Status::Refused(_) | Status::Lost(_))
    }

    /// Whether any job has come to an end, of whatever kind.
    pub fn has_settled(&self) -> bool {
        self.state.borrow().has_settled
    }

    /// For a `FileLoader`: sends its file off to be read.
    pub fn reader(&self, read: fn(Upload) -> Request) -> Callback<Result<LoadedFile, FileError>> {
        let engine = self.clone();
        Callback::from(move |file: Result<LoadedFile, FileError>| match file {
            Ok(file) => engine.run("Reading the file", read(Upload::new(&file.name, &file.bytes))),
            Err(error) => engine.fail(error.to_string()),
        })
    }

    /// The job's progress or its error. Nothing while idle.
    pub fn view(&self) -> Html {
        let engine = self.clone();
        match &self.state.borrow().status {
            Status::Idle => Html::default(),
            Status::Refused(why) => html! { <Message tone={Tone::Error}>{why}</Message> },
            Status::Lost(job) => {
                let job = job.clone();
                failure(&WorkerError.to_string(), (move |()| engine.start(&job)).into())
            }
            &Status::Working(Job { label, .. }, percent) => {
                let oncancel = Callback::from(move |()| engine.stop());
                html! { <div class="words-busy"><Busy {label} {percent} {oncancel} /></div> }
            }
        }
    }

    fn start(&self, job: &Job) {
        self.set(Status::Working(job.clone(), None));
        let engine = self.clone();
        let send = move |job: Job| {
            if engine.state.borrow().is_running(&job) {
                engine.worker.send(&job.request);
            }
        };
        deferred(send.into()).emit(job.clone());
    }

    fn set(&self, status: Status) {
        if let Status::Working(..) = self.state.borrow_mut().replace(status) {
            self.worker.cancel();
        }
        self.redraw.force_update();
    }
}
