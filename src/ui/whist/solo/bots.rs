//! Gets a bot its card: at once for Casual and Club, and from the worker for Expert.

use std::rc::Rc;

use gloo::timers::callback::Timeout;
use veranda::{
    browser::{clock, entropy},
    games::{
        cards::Card,
        whist::{
            Budget, Level, Player, Players, View, bots,
            engine::{Reply, Request},
        },
    },
    ui::{
        hooks::{use_job, use_when_lost},
        widgets::notices,
    },
};
use yew::prelude::*;

#[derive(Clone, Copy, PartialEq)]
pub struct Decision {
    pub card: Card,
    /// How long it took, which counts towards the pause before the card.
    pub thought_ms: u32,
}

/// The question that the worker is answering.
struct Question {
    view: View,
    asked: f64,
    /// The Club card, until the worker offers a better one.
    card: Card,
}

/// The card for `view`, once it is known. `None` for a person's turn too.
#[hook]
pub fn use_bot(view: Option<View>, players: Players, budget: Budget) -> Option<Decision> {
    let expert = Player::Bot(Level::Expert);
    let searched = |view: &View| players.at(view.seat()) == expert && view.legal().len() > 1;
    let searched = view.clone().filter(searched);
    let from_worker = use_expert(searched.clone(), players.0.contains(&expert), budget);
    let at_once = use_memo((view, players), |(view, players)| {
        let view = view.as_ref()?;
        match players.at(view.seat()) {
            Player::Person => None,
            Player::Bot(Level::Casual) => Some(bots::casual(view, entropy::seed())),
            Player::Bot(_) => Some(bots::club(view).card),
        }
    });
    match searched {
        Some(_) => from_worker,
        None => at_once.map(|card| Decision { card, thought_ms: 0 }),
    }
}

#[hook]
fn use_expert(view: Option<View>, seated: bool, budget: Budget) -> Option<Decision> {
    let question = use_mut_ref(|| None::<Question>);
    let warned = use_mut_ref(|| false);
    let decided = use_state(|| None::<(View, Decision)>);
    let settle = Callback::from({
        let (question, decided) = (question.clone(), decided.setter());
        move |()| {
            if let Some(Question { view, asked, card, .. }) = question.take() {
                let thought_ms = (clock::elapsed_ms() - asked) as u32;
                decided.set(Some((view, Decision { card, thought_ms })));
            }
        }
    });
    let job = use_job(Callback::from({
        let (question, settle) = (question.clone(), settle.clone());
        move |(request, reply): (Rc<Request>, Reply)| {
            let settled = match (&*request, reply, question.borrow_mut().as_mut()) {
                (Request::Choose { view, .. }, Reply::Choice { choice, settled }, Some(open))
                    if open.view == *view =>
                {
                    open.card = choice.card;
                    settled
                }
                _ => false,
            };
            if settled {
                settle.emit(());
            }
        }
    }));
    let play_as_club = settle.reform(move |()| {
        if !warned.replace(true) {
            notices::warn("Expert’s engine is not running, so it is playing as Club.");
        }
    });
    use_when_lost(&job, play_as_club);
    use_effect_with(seated, {
        let job = job.clone();
        move |&seated| if seated { job.queue(Request::Prepare) } else { job.release() }
    });
    use_effect_with(view.clone(), move |view| {
        let timer = view.clone().map(|view| {
            let (card, asked) = (bots::club(&view).card, clock::elapsed_ms());
            question.replace(Some(Question { view: view.clone(), asked, card }));
            let deadline = clock::unix_ms() + u64::from(budget.ms());
            job.queue(Request::Choose { view, seed: entropy::seed(), deadline });
            Timeout::new(budget.ms(), move || settle.emit(()))
        });
        move || drop((timer, question.take()))
    });
    decided
        .as_ref()
        .filter(|(asked, _)| Some(asked) == view.as_ref())
        .map(|&(_, decision)| decision)
}
