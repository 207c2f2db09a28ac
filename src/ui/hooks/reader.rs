//! A user's file on its way through the `reader` worker, and what was said about it.

use std::{cell::RefCell, rc::Rc};

use serde::de::DeserializeOwned;
use yew::prelude::*;

use super::{JobHandle, use_job};
use crate::{
    browser::files::FileError,
    games::{
        common::job::Status,
        read::{Choices, Note, ReadJob, Reading, Source, Stop, Wanted},
    },
};

pub struct ReaderHandle<Found> {
    pub job: JobHandle<ReadJob<Found>>,
    wanted: Wanted,
    /// About the latest file, until it is forgotten.
    report: UseStateHandle<Option<Result<Vec<Note>, Stop>>>,
    /// Something was read since the component was last drawn.
    has_just_read: Rc<RefCell<bool>>,
}

/// `on_read` gets what was found, at once if there is one plain reading, and again after each
/// correction. It is not called while the reader has a question.
#[hook]
pub fn use_reader<Found: DeserializeOwned + 'static>(
    wanted: Wanted,
    on_read: Callback<(Rc<ReadJob<Found>>, Found)>,
) -> ReaderHandle<Found> {
    let report = use_state(|| None);
    let has_just_read = use_mut_ref(|| false);
    let (set_report, has_read) = (report.setter(), has_just_read.clone());
    let job =
        use_job::<ReadJob<Found>>(Callback::from(move |(job, outcome): (_, Result<_, _>)| {
            let outcome = outcome.map(|Reading { found, notes }| {
                has_read.replace(true);
                on_read.emit((job, found));
                notes
            });
            set_report.set(Some(outcome));
        }));
    // A worker never gives memory back, and the next file may be long in coming.
    use_effect_with(job.status() == Status::Done, {
        let job = job.clone();
        move |_| {
            if job.status() == Status::Done {
                job.release();
            }
        }
    });
    ReaderHandle { job, wanted, report, has_just_read }
}

/// Forgets what was said about a file once `subject` changes for any reason but that file's being
/// read: by typing, by Undo, or because another item is opened.
#[hook]
pub fn use_forgetting<Found: DeserializeOwned + 'static, Subject: PartialEq + 'static>(
    reader: &ReaderHandle<Found>,
    subject: Subject,
) {
    let is_explained = reader.has_just_read.take();
    let reader = reader.clone();
    use_effect_with(subject, move |_| {
        if !is_explained {
            reader.forget();
        }
    });
}

impl<Found: DeserializeOwned + 'static> ReaderHandle<Found> {
    /// For a `FileLoader`.
    pub fn onload(&self) -> Callback<Result<Source, FileError>> {
        let reader = self.clone();
        Callback::from(move |file: Result<Source, FileError>| {
            reader.report.set(None);
            match file {
                Ok(it) => {
                    reader.job.run(ReadJob::new(reader.wanted, it.into(), Choices::default()))
                }
                Err(error) => reader.job.refuse(error.to_string()),
            }
        })
    }

    /// Reads the latest file again.
    pub fn oncorrect(&self) -> Callback<Choices> {
        let job = self.job.clone();
        Callback::from(move |choices| {
            if let Some(last) = job.job() {
                job.run(ReadJob::new(last.wanted, last.source.clone(), choices));
            }
        })
    }

    pub fn report(&self) -> Option<&Result<Vec<Note>, Stop>> {
        self.report.as_ref()
    }

    /// For when the user has gone on to something else.
    pub fn forget(&self) {
        if self.report.is_some() {
            self.report.set(None);
        }
        if self.job.has_failed() {
            self.job.cancel();
        }
    }
}

impl<Found> Clone for ReaderHandle<Found> {
    fn clone(&self) -> Self {
        let Self { job, wanted, report, has_just_read } = self;
        Self {
            job: job.clone(),
            wanted: *wanted,
            report: report.clone(),
            has_just_read: has_just_read.clone(),
        }
    }
}
