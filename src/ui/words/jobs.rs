//! The worker's jobs, as the views start and show them.

use veranda::{
    browser::files::{FileError, LoadedFile},
    games::words::engine::{Request, Upload},
    ui::{hooks::JobHandle, widgets::job_status},
};
use yew::prelude::*;

pub type Engine = JobHandle<Request>;

/// For a `FileLoader`: sends its file off to be read.
pub fn read_file(
    engine: &Engine,
    read: fn(Upload) -> Request,
) -> Callback<Result<LoadedFile, FileError>> {
    let engine = engine.clone();
    Callback::from(move |file: Result<LoadedFile, FileError>| match file {
        Ok(file) => engine.run(read(Upload::new(&file.name, &file.bytes))),
        Err(error) => engine.refuse(error.to_string()),
    })
}

/// The job's progress or its error. Nothing while idle.
pub fn status(engine: &Engine) -> Html {
    let status = job_status(engine, engine.job().as_deref().map_or("", label));
    if engine.is_busy() {
        html! { <div class="words-busy">{status}</div> }
    } else {
        status
    }
}

fn label(request: &Request) -> &'static str {
    match request {
        Request::ReadMatrix(_) | Request::ReadWords(_) => "Reading the file",
        Request::Themed(_, _, Some(_), _) => "Making a matrix",
        Request::Daily(_) | Request::Themed(..) => "Making a puzzle",
        Request::Make(_) => "Making the puzzle",
        Request::Survey(..) => "Searching the dictionary",
        Request::Solve(..) => "Searching",
        Request::Export(..) => "Writing the file",
        Request::Print(..) | Request::PrintSet(..) => "Laying out the pages",
    }
}
