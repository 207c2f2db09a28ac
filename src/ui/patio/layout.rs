//! Keeps a report and a drawing up to date with the project, through the worker.
//!
//! One request is under way at a time, and the next is made from the latest state, so fast typing
//! or dragging never builds a queue.

use std::rc::Rc;

use veranda::{
    browser::storage::{self, Tabs},
    games::{
        common::job::{Status, WorkerError},
        patio::{
            Project,
            protocol::{Drawing, Reply, Report, Request, Task, View},
        },
    },
    ui::hooks::use_job,
};
use yew::prelude::*;

/// The last project that could be laid. It is what is shown, saved and exported.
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

/// What has been asked of the worker, and what it has given.
#[derive(Default)]
struct State {
    layout: Layout,
    /// The last project sent for a report.
    reported: Option<Rc<Project>>,
    /// The last view asked for of the present report.
    drawn: Option<View>,
}

#[hook]
pub fn use_layout(project: Rc<Project>, view: Option<View>) -> Layout {
    let state = use_mut_ref(State::default);
    let job = use_job::<Request>(Callback::from({
        let state = state.clone();
        move |(_, reply)| state.borrow_mut().receive(reply)
    }));
    let mut state = state.borrow_mut();
    // A drawing that worked would hide that a report was lost.
    let view = view.filter(|_| job.status() != Status::Lost);
    if !job.is_busy()
        && let Some(request) = state.next_request(project, view)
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
    fn next_request(&mut self, project: Rc<Project>, view: Option<View>) -> Option<Request> {
        match (&self.layout.laid, view) {
            (Some(laid), Some(view)) if self.drawn != Some(view) => {
                self.drawn = Some(view);
                Some(Request::new(&laid.project, Task::Draw(view)))
            }
            _ if self.reported.as_ref() == Some(&project) => None,
            _ => Some(Request::new(self.reported.insert(project), Task::Report)),
        }
    }

    fn receive(&mut self, reply: Reply) {
        match (reply, self.reported.clone()) {
            (Reply::Report(report), Some(project)) => {
                if storage::load::<Project>(Tabs::Separate) != project {
                    storage::save(Project::clone(&project));
                }
                self.layout.laid = Some(Laid { project, report: report.into() });
                (self.layout.problem, self.drawn) = (None, None);
            }
            (Reply::Drawing(drawing), _) => self.layout.drawing = Some(drawing.into()),
            (Reply::Refused(problem), _) => self.layout.problem = Some(problem),
            _ => {}
        }
    }
}
