//! Has the worker rate every position of a hand.

use std::rc::Rc;

use yew::prelude::*;

use crate::{
    browser::worker::WorkerError,
    games::cards::whist::{
        Play, Review,
        engine::{Reply, Request},
    },
    ui::{
        hooks::use_worker,
        whist::ENGINE,
        widgets::{Busy, failure},
    },
};

/// The review as far as the worker has got, and until it is done its progress or failure.
#[hook]
pub fn use_review(play: &Play) -> (Rc<Review>, Option<Html>) {
    let review = use_mut_ref(Rc::<Review>::default);
    let (error, redraw) = (use_state(|| None::<WorkerError>), use_force_update());
    let on_reply = {
        let (review, error, play) = (review.clone(), error.setter(), play.clone());
        move |reply| match reply {
            Ok(Reply::Rated(ratings)) => {
                Rc::make_mut(&mut review.borrow_mut()).push(&play, ratings);
                redraw.force_update();
            }
            Ok(_) => {}
            Err(why) => error.set(Some(why)),
        }
    };
    let worker = use_worker::<Request, Reply>(ENGINE, on_reply.into());
    let start = Callback::from({
        let (review, error, worker, play) =
            (review.clone(), error.setter(), worker.clone(), play.clone());
        move |()| {
            review.take();
            error.set(None);
            worker.send(&Request::Review(play.clone()));
        }
    });
    let retry = start.clone();
    use_effect_with((), move |()| start.emit(()));
    let review = review.borrow().clone();
    let percent = (review.rated() * 100 / play.table().cards().len()) as u32;
    use_effect_with(percent == 100, move |&done| {
        if done {
            worker.cancel();
        }
    });
    let progress = match *error {
        Some(error) => Some(failure(&error.to_string(), retry)),
        None => {
            (percent < 100).then(|| html! { <Busy label="Solving every position" {percent} /> })
        }
    };
    (review, progress)
}
