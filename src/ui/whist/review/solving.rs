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
        widgets::{Busy, Message, Tone},
    },
};

/// The review as far as the worker has got, and its progress or failure to show.
#[hook]
pub fn use_review(play: &Play) -> (Rc<Review>, Html) {
    let review = use_mut_ref(Rc::<Review>::default);
    let (failure, redraw) = (use_state(|| None::<WorkerError>), use_force_update());
    let on_reply = {
        let (review, failure, play) = (review.clone(), failure.setter(), play.clone());
        move |reply| match reply {
            Ok(Reply::Rated(ratings)) => {
                Rc::make_mut(&mut review.borrow_mut()).push(&play, ratings);
                redraw.force_update();
            }
            Ok(_) => {}
            Err(error) => failure.set(Some(error)),
        }
    };
    let worker = use_worker::<Request, Reply>(ENGINE, on_reply.into());
    let start = Callback::from({
        let (review, failure, worker, play) =
            (review.clone(), failure.setter(), worker.clone(), play.clone());
        move |()| {
            review.take();
            failure.set(None);
            worker.send(&Request::Review(play.clone()));
        }
    });
    let retry = start.reform(|_| ());
    use_effect_with((), move |()| start.emit(()));
    let review = review.borrow().clone();
    let percent = (review.rated() * 100 / play.table().cards().len()) as u32;
    use_effect_with(percent == 100, move |&done| {
        if done {
            worker.cancel();
        }
    });
    let progress = html! {
        if let Some(error) = *failure {
            <Message tone={Tone::Error}>{error.to_string()}</Message>
            <button type="button" class="button" onclick={retry}>{"Try again"}</button>
        } else if percent < 100 {
            <Busy label="Solving every position" {percent} />
        }
    };
    (review, progress)
}
