//! The job [`Runner`], on a real Web Worker.

use std::{
    cell::RefCell,
    rc::{Rc, Weak},
};

use super::worker::{OnMessage, Worker};
use crate::games::common::job::{Job, Port, Runner, WorkerError};

pub type WorkerRunner<J> = RefCell<Runner<J, WorkerPort>>;

/// Its worker loads at the first message.
pub struct WorkerPort {
    name: &'static str,
    worker: Option<Worker>,
    on_message: OnMessage,
}

impl WorkerPort {
    /// For the binary `src/bin/<name>.rs`.
    pub fn new(name: &'static str, on_message: OnMessage) -> Self {
        Self { name, worker: None, on_message }
    }
}

impl Port for WorkerPort {
    fn post(&mut self, text: &str) -> Result<(), WorkerError> {
        let spawn = || Worker::spawn(self.name, self.on_message.clone());
        let worker = self.worker.take().map_or_else(spawn, Ok)?;
        self.worker.insert(worker).post(text);
        Ok(())
    }

    fn terminate(&mut self) {
        self.worker = None;
    }
}

/// Calls `heard` after each message of the worker, with what [`Runner::receive`] made of it.
pub fn runner<J: Job>(heard: impl Fn(Option<(Rc<J>, J::Reply)>) + 'static) -> Rc<WorkerRunner<J>> {
    Rc::new_cyclic(|runner: &Weak<WorkerRunner<J>>| {
        let runner = runner.clone();
        let on_message = Rc::new(move |message| {
            if let Some(runner) = runner.upgrade() {
                let reply = runner.borrow_mut().receive(message);
                heard(reply);
            }
        });
        RefCell::new(Runner::new(WorkerPort::new(J::WORKER, on_message)))
    })
}

/// Runs a job to its end, whatever becomes of the caller, and gives `ended` its last reply.
pub fn run_once<J: Job, F: FnOnce(Result<J::Reply, WorkerError>) + 'static>(job: J, ended: F) {
    // The runner's own callback keeps it alive, until the job has ended.
    let running = Rc::new(RefCell::new(None::<(Rc<WorkerRunner<J>>, F)>));
    let check = {
        let running = running.clone();
        move |reply: Option<(Rc<J>, J::Reply)>| {
            let over = running.borrow_mut().take_if(|(runner, _)| !runner.borrow().is_busy());
            if let Some((_, ended)) = over {
                ended(reply.map(|(_, reply)| reply).ok_or(WorkerError));
            }
        }
    };
    let runner = runner(check.clone());
    runner.borrow_mut().run(Rc::new(job));
    running.replace(Some((runner, ended)));
    check(None);
}
