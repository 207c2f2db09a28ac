//! Background work that lives as long as its component.

use std::{cell::Ref, rc::Rc};

use yew::prelude::*;

use super::use_latest;
use crate::{
    browser::job::{self, WorkerPort, WorkerRunner},
    games::common::job::{Job, Runner, Status},
};

/// A [`Runner`] whose component is drawn again whenever it changes.
pub struct JobHandle<J> {
    runner: Rc<WorkerRunner<J>>,
    redraw: UseForceUpdateHandle,
}

impl<J: Job> JobHandle<J> {
    pub fn run(&self, job: J) {
        self.change(|runner| runner.run(job.into()));
    }

    pub fn queue(&self, job: J) {
        self.change(|runner| runner.queue(job.into()));
    }

    pub fn cancel(&self) {
        self.change(Runner::cancel);
    }

    pub fn refuse(&self, why: String) {
        self.change(|runner| runner.refuse(why));
    }

    pub fn release(&self) {
        self.change(Runner::release);
    }

    pub fn on_cancel(&self) -> Callback<()> {
        let handle = self.clone();
        Callback::from(move |()| handle.cancel())
    }

    pub fn on_retry(&self) -> Callback<()> {
        let handle = self.clone();
        Callback::from(move |()| handle.change(Runner::retry))
    }

    /// The job that the status is about.
    pub fn job(&self) -> Option<Rc<J>> {
        self.read().job().cloned()
    }

    pub fn status(&self) -> Status {
        self.read().status().clone()
    }

    pub fn is_busy(&self) -> bool {
        self.read().is_busy()
    }

    pub fn has_failed(&self) -> bool {
        matches!(self.status(), Status::Refused(_) | Status::Lost)
    }

    /// Whether the very first job has yet to end, in whatever way.
    pub fn is_starting(&self) -> bool {
        self.status() == Status::NotStarted || (self.is_busy() && self.read().attempts() == 1)
    }

    fn read(&self) -> Ref<'_, Runner<J, WorkerPort>> {
        self.runner.borrow()
    }

    fn change(&self, change: impl FnOnce(&mut Runner<J, WorkerPort>)) {
        change(&mut self.runner.borrow_mut());
        self.redraw.force_update();
    }
}

impl<J> Clone for JobHandle<J> {
    fn clone(&self) -> Self {
        Self { runner: self.runner.clone(), redraw: self.redraw.clone() }
    }
}

/// For jobs that an event starts. `on_reply` gets each reply but progress, after its job.
#[hook]
pub fn use_job<J: Job>(on_reply: Callback<(Rc<J>, J::Reply)>) -> JobHandle<J> {
    let (on_reply, redraw) = (use_latest(on_reply), use_force_update());
    let handle = use_memo((), |()| {
        let after = redraw.clone();
        let runner = job::runner(move |reply| {
            reply.into_iter().for_each(|reply| on_reply.emit(reply));
            after.force_update();
        });
        JobHandle { runner, redraw }
    });
    // A callback may hold a handle, and that cycle would keep the worker alive.
    let runner = handle.runner.clone();
    use_effect_with((), |()| move || runner.borrow_mut().release());
    (*handle).clone()
}

/// For a job that follows from what is on show. It starts again whenever `job` changes, and `add`
/// gathers its replies. What they have found is never about an earlier job, or an earlier try.
#[hook]
pub fn use_findings<J: Job + PartialEq, T: Clone + Default + 'static>(
    job: Option<J>,
    add: fn(&mut T, &J, J::Reply),
) -> (Rc<T>, JobHandle<J>) {
    let found = use_mut_ref(Rc::<T>::default);
    let handle = use_job(Callback::from({
        let found = found.clone();
        move |(job, reply): (Rc<J>, _)| add(Rc::make_mut(&mut found.borrow_mut()), &job, reply)
    }));
    let is_wanted = job.is_some();
    use_memo(job.map(Rc::new), |job| match job {
        Some(job) => handle.runner.borrow_mut().run(job.clone()),
        None => handle.runner.borrow_mut().cancel(),
    });
    let attempt = handle.read().attempts();
    use_memo((is_wanted, attempt), |_| drop(found.take()));
    let found = found.borrow().clone();
    (found, handle)
}

/// Calls `lost` each time that a job's worker cannot start, or dies.
#[hook]
pub fn use_when_lost<J: Job>(handle: &JobHandle<J>, lost: Callback<()>) {
    let lost_at = (handle.status() == Status::Lost).then(|| handle.read().attempts());
    use_effect_with(lost_at, move |lost_at| lost_at.iter().for_each(|_| lost.emit(())));
}
