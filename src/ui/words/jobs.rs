//! The worker's jobs, as the views start and show them.

use veranda::{
    games::words::engine::Request,
    ui::{hooks::JobHandle, widgets::brief_status},
};
use yew::prelude::*;

pub type Engine = JobHandle<Request>;

/// The job's progress or its error. Nothing while idle.
pub fn status(engine: &Engine) -> Html {
    brief_status(engine, engine.job().as_deref().map_or("", label))
}

fn label(request: &Request) -> &'static str {
    match request {
        Request::Make(_) => "Making the puzzle",
        Request::Survey(..) | Request::Hint(..) => "Searching the dictionary",
        Request::Solve(..) => "Searching",
        Request::Export(..) => "Writing the file",
        Request::Set(_) => "Making the class set",
    }
}
