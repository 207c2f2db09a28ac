//! Has the worker rate every position of a hand.

use std::rc::Rc;

use veranda::{
    games::{
        common::job::Status,
        whist::{
            Play, Review,
            engine::{Reply, Request},
        },
    },
    ui::{
        hooks::use_findings,
        widgets::{Busy, job_status},
    },
};
use yew::prelude::*;

const LABEL: &str = "Solving every position";

/// The review as far as the worker has got, and until it is done its progress or failure.
#[hook]
pub fn use_review(play: &Play) -> (Rc<Review>, Option<Html>) {
    let (review, job) = use_findings(Some(Request::Review(play.clone())), add_ratings);
    let percent = (review.rated() * 100 / play.table().cards().len()) as u8;
    let progress = match job.status() {
        Status::Done => None,
        Status::Working(_) => Some(html! { <Busy label={LABEL} {percent} /> }),
        _ => Some(job_status(&job, LABEL)),
    };
    // The solver's tables take over 100 MB.
    use_effect_with(progress.is_none(), move |&is_done| {
        if is_done {
            job.release();
        }
    });
    (review, progress)
}

fn add_ratings(review: &mut Review, request: &Request, reply: Reply) {
    if let (Request::Review(play), Reply::Rated { ratings, .. }) = (request, reply) {
        review.push(play, ratings);
    }
}
