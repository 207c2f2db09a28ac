//! A contest on a Web Worker for each core, which lives as long as its component.

use std::{
    cell::RefCell,
    rc::{Rc, Weak},
};

use veranda::{
    browser::{job::WorkerPort, page},
    games::{
        common::job::Job,
        wordle::openers::{Contest, Request, Standings},
    },
    ui::hooks::use_latest,
};
use yew::prelude::*;

/// Each takes up to about 100 MB.
const MOST_WORKERS: usize = 16;

pub type Shared = RefCell<Contest<WorkerPort>>;

/// `onchange` gets the standings each time that a share is proved.
#[hook]
pub fn use_contest(onchange: Callback<Standings>) -> (Rc<Shared>, UseForceUpdateHandle) {
    let (onchange, redraw) = (use_latest(onchange), use_force_update());
    let contest = use_memo((), |()| {
        Rc::new_cyclic(|contest: &Weak<Shared>| {
            let port = |number| {
                let (contest, onchange, redraw) =
                    (contest.clone(), onchange.clone(), redraw.clone());
                let on_message = move |message| {
                    let Some(contest) = contest.upgrade() else { return };
                    let standings = contest.borrow_mut().receive(number, message).cloned();
                    standings.into_iter().for_each(|standings| onchange.emit(standings));
                    redraw.force_update();
                };
                WorkerPort::new(Request::WORKER, Rc::new(on_message))
            };
            RefCell::new(Contest::new((0..page::cores().min(MOST_WORKERS)).map(port)))
        })
    });
    let leaving = Rc::clone(&*contest);
    use_effect_with((), |()| move || leaving.borrow_mut().cancel());
    (Rc::clone(&*contest), redraw)
}
