//! Keeps a report and a drawing up to date with the project, through the worker.
//!
//! One request is under way at a time, and the next is made from the latest state, so fast typing
//! or dragging never builds a queue.

use std::rc::Rc;

use veranda::{
    games::{
        common::{
            Id,
            job::{Status, WorkerError},
        },
        patio::{
            Action, Project, SavedPatio,
            protocol::{Drawing, Reply, Report, Request, Task, View},
        },
    },
    ui::hooks::{GameHandle, use_job},
};
use yew::prelude::*;

/// The last project that could be laid. It is what is shown and exported.
#[derive(Clone)]
pub struct Laid {
    pub project: Rc<Project>,
    pub report: Rc<Report>,
}

impl PartialEq for Laid {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.project, &other.project) && Rc::ptr_eq(&self.report, &other.report)
    }
}

#[derive(Clone, Default)]
pub struct Layout {
    pub laid: Option<Laid>,
    pub drawing: Option<Rc<Drawing>>,
    /// Why the project being edited is not the one laid.
    pub problem: Option<String>,
    /// Present when the worker failed.
    pub retry: Option<Callback<()>>,
    pub busy: bool,
}

/// A project, after the id of its item.
type Subject = (Id, Rc<Project>);

/// What has been asked of the worker, and what it has given.
#[derive(Default)]
struct State {
    layout: Layout,
    /// The item that the plan on show belongs to.
    owner: Option<Id>,
    /// The last project that was being edited when a report was asked for.
    edited: Option<Subject>,
    /// What that report is about: the same or, once that is refused, its last good form.
    reported: Option<Subject>,
    /// The last view asked for of the present report.
    drawn: Option<View>,
}

#[hook]
pub fn use_layout(patio: &GameHandle<SavedPatio>, view: Option<View>) -> Layout {
    let state = use_mut_ref(State::default);
    let job = use_job::<Request>(Callback::from({
        let (state, patio) = (state.clone(), patio.clone());
        move |(_, reply)| {
            let last_good = state.borrow_mut().receive(reply);
            let is_news =
                |(id, good): &Subject| id == patio.id() && patio.last_good() != Some(good);
            if let Some((_, good)) = last_good.filter(|it| is_news(it) && !patio.is_followed) {
                patio.act(Action::FallBack(good));
            }
        }
    }));
    let mut state = state.borrow_mut();
    // A drawing that worked would hide that a report was lost.
    let view = view.filter(|_| job.status() != Status::Lost);
    if !job.is_busy()
        && let Some(request) = state.next_request(patio, view)
    {
        job.run(request);
    }
    let mut layout = Layout { busy: job.is_busy(), ..state.layout.clone() };
    if job.status() == Status::Lost {
        (layout.problem, layout.retry) = (Some(WorkerError.to_string()), Some(job.on_retry()));
    }
    layout
}

impl State {
    /// Drawing comes first, so that the plan follows a drag that never pauses.
    fn next_request(
        &mut self,
        patio: &GameHandle<SavedPatio>,
        view: Option<View>,
    ) -> Option<Request> {
        if let (Some(laid), Some(view)) = (&self.layout.laid, view)
            && self.drawn.replace(view) != Some(view)
        {
            return Some(Request::new(&laid.project, Task::Draw(view)));
        }
        let edited = Some((patio.id().clone(), patio.project().clone()));
        if self.edited != edited {
            (self.edited, self.reported) = (edited.clone(), edited);
        } else {
            let needs_a_plan = self.layout.laid.is_none() && self.layout.problem.is_some();
            let last_good = Some((patio.id().clone(), patio.last_good()?.clone()));
            if !needs_a_plan || self.reported == last_good {
                return None;
            }
            self.reported = last_good;
        }
        Some(Request::new(&self.reported.as_ref()?.1, Task::Report))
    }

    /// After a refusal, gives the project that stays on show.
    fn receive(&mut self, reply: Reply) -> Option<Subject> {
        let (id, project) = self.reported.clone()?;
        match reply {
            Reply::Report(report) => {
                self.layout.problem.take_if(|_| self.reported == self.edited);
                self.layout.laid = Some(Laid { project, report: report.into() });
                (self.owner, self.drawn) = (Some(id), None);
            }
            Reply::Drawing(drawing) => self.layout.drawing = Some(drawing.into()),
            Reply::Refused(problem) => {
                if self.owner.as_ref() != Some(&id) {
                    self.layout = Layout::default();
                }
                self.layout.problem = Some(problem);
                return Some((id, self.layout.laid.as_ref()?.project.clone()));
            }
            _ => {}
        }
        None
    }
}
