//! Gets a bot its card: at once for Casual and Club, and from the worker for Expert.

use gloo::timers::callback::Timeout;
use yew::prelude::*;

use super::ENGINE;
use crate::{
    browser::{clock, entropy, worker::WorkerError},
    games::cards::{
        Card,
        whist::{
            Budget, Level, Player, Players, View, bots,
            engine::{Reply, Request},
        },
    },
    ui::{hooks::use_worker, widgets::notices},
};

#[derive(Clone, Copy, PartialEq)]
pub struct Decision {
    pub card: Card,
    /// How long it took, which counts towards the pause before the card.
    pub thought_ms: u32,
}

/// The question that the worker is answering.
struct Question {
    id: u32,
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
    let (last_id, warned) = (use_mut_ref(|| 0), use_mut_ref(|| false));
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
    let on_reply = {
        let (question, settle) = (question.clone(), settle.clone());
        move |reply: Result<Reply, WorkerError>| {
            let settled = match (reply, question.borrow_mut().as_mut()) {
                (Ok(Reply::Choice { id, choice, settled }), Some(open)) if open.id == id => {
                    open.card = choice.card;
                    settled
                }
                (Ok(_), _) => false,
                (Err(WorkerError), _) => {
                    if !warned.replace(true) {
                        notices::warn("Expert’s engine is not running, so it is playing as Club.");
                    }
                    true
                }
            };
            if settled {
                settle.emit(());
            }
        }
    };
    let worker = use_worker::<Request, Reply>(ENGINE, on_reply.into());
    use_effect_with(seated, {
        let worker = worker.clone();
        move |&seated| if seated { worker.send(&Request::Prepare) } else { worker.cancel() }
    });
    use_effect_with(view.clone(), move |view| {
        let timer = view.clone().map(|view| {
            *last_id.borrow_mut() += 1;
            let (id, card, asked) =
                (*last_id.borrow(), bots::club(&view).card, clock::elapsed_ms());
            question.replace(Some(Question { id, view: view.clone(), asked, card }));
            let deadline = clock::unix_ms() + u64::from(budget.ms());
            worker.send(&Request::Choose { id, view, seed: entropy::seed(), deadline });
            Timeout::new(budget.ms(), move || settle.emit(()))
        });
        move || drop((timer, question.take()))
    });
    decided
        .as_ref()
        .filter(|(asked, _)| Some(asked) == view.as_ref())
        .map(|&(_, decision)| decision)
}
