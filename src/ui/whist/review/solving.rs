//! Has the worker rate every position of a hand, and judge the player's cards.

use std::rc::Rc;

use veranda::{
    browser::clock,
    games::{
        common::job::Status,
        whist::{
            Play, Seating,
            coach::{Accuracy, Review},
            engine::{Reply, Request},
        },
    },
    ui::{
        hooks::{ShelfHandle, use_findings},
        widgets::{Busy, job_status},
    },
};
use yew::prelude::*;

const LABEL: &str = "Looking at every card";

/// The review as far as the worker has got, and until it is done its progress or failure.
#[hook]
pub fn use_review(play: &Play, seating: &Seating) -> (Rc<Review>, Option<Html>) {
    let (review, job) =
        use_findings(Some(Request::Review(play.clone(), seating.own.clone())), add_ratings);
    let percent = (review.rated() * 100 / play.table().cards().len()) as u8;
    let progress = match job.status() {
        Status::Done => None,
        Status::Working(_) => Some(html! { <Busy label={LABEL} {percent} /> }),
        _ => Some(job_status(&job, LABEL)),
    };
    let result = seating.you().filter(|_| progress.is_none());
    let result =
        result.map(|seat| Accuracy::result(play.deal(), seat, clock::today(), review.tally()));
    use_effect_with(progress.is_none(), move |&is_done| {
        if is_done {
            // The solver's tables take over 100 MB.
            job.release();
            result.inspect(|result| ShelfHandle::run(|shelf, now| shelf.count(result, now)));
        }
    });
    (review, progress)
}

fn add_ratings(review: &mut Review, request: &Request, reply: Reply) {
    if let (Request::Review(play, _), Reply::Rated { ratings, judgement, .. }) = (request, reply) {
        review.push(play, ratings, judgement);
    }
}
