//! Keeps a report and a drawing up to date with the project, through the worker.
//!
//! One request is under way at a time, and the next is made from the latest state, so fast typing
//! or dragging never builds a queue.

use std::rc::Rc;

use yew::prelude::*;

use super::ENGINE;
use crate::{
    browser::{
        storage::{self, Tabs},
        worker::WorkerError,
    },
    games::patio::{
        Project,
        protocol::{Drawing, Reply, Report, Request, Task, View},
    },
    ui::hooks::use_worker,
};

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

#[derive(Default)]
struct Exchange {
    layout: Layout,
    /// The last project sent for a report.
    asked: Option<Rc<Project>>,
    /// The last view asked for of the present report.
    drawn: Option<View>,
    waiting: bool,
    failed: bool,
}

#[hook]
pub fn use_layout(project: Rc<Project>, view: Option<View>) -> Layout {
    let (exchange, redraw) = (use_mut_ref(Exchange::default), use_force_update());
    let on_reply = {
        let (exchange, redraw) = (exchange.clone(), redraw.clone());
        move |reply| {
            exchange.borrow_mut().receive(reply);
            redraw.force_update();
        }
    };
    let worker = use_worker::<Request, Reply>(ENGINE, on_reply.into());
    let request = exchange.borrow_mut().next_request(project, view);
    if let Some(request) = request {
        worker.send(&request);
    }
    let Exchange { layout, waiting, failed, .. } = &*exchange.borrow();
    let retry = failed.then(|| {
        let exchange = exchange.clone();
        Callback::from(move |()| {
            exchange.borrow_mut().asked = None;
            redraw.force_update();
        })
    });
    Layout { busy: *waiting, retry, ..layout.clone() }
}

impl Exchange {
    fn next_request(&mut self, project: Rc<Project>, view: Option<View>) -> Option<Request> {
        if self.waiting {
            return None;
        }
        let (project, task) = match (&self.layout.laid, view) {
            (Some(laid), Some(view)) if self.drawn != Some(view) && !self.failed => {
                self.drawn = Some(view);
                (&laid.project, Task::Draw(view))
            }
            _ if self.asked.as_ref() == Some(&project) => return None,
            _ => (&*self.asked.insert(project), Task::Report),
        };
        self.waiting = true;
        Some(Request::new(project, task))
    }

    fn receive(&mut self, reply: Result<Reply, WorkerError>) {
        (self.waiting, self.failed) = (false, reply.is_err());
        match (reply, self.asked.clone()) {
            (Ok(Reply::Report(report)), Some(project)) => {
                if storage::load::<Project>(Tabs::Separate) != project {
                    storage::save(Project::clone(&project));
                }
                self.layout.laid = Some(Laid { project, report: report.into() });
                (self.layout.problem, self.drawn) = (None, None);
            }
            (Ok(Reply::Drawing(drawing)), _) => self.layout.drawing = Some(drawing.into()),
            (Ok(Reply::Refused(problem)), _) => self.layout.problem = Some(problem),
            (Err(error), _) => self.layout.problem = Some(error.to_string()),
            (Ok(_), _) => {}
        }
    }
}
