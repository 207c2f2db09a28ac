//! The messages between the page and the engine's worker, and the work that each asks for.

use serde::{Deserialize, Serialize};

use super::{Attempt, Choice, Expert, Position, Solver, judge};
use crate::games::{
    cards::Card,
    common::job::{Job, Step},
    whist::{
        Play, Seat, View,
        coach::{Judgement, Ratings},
    },
};

/// More samples than this rarely change a choice, so Expert plays without using up its budget.
const MOST_SAMPLES: u32 = 200;

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub enum Request {
    /// Asks for nothing, but loads the worker before Expert's first turn.
    Prepare,
    /// Expert's card. The deadline is a time of day, in milliseconds, and not a duration, so a
    /// request that waited behind a slow one is not worked on after the page has moved on.
    Choose { view: View, seed: u64, deadline: u64 },
    /// The ratings of every position of a finished hand, in order, and the judgements of the cards
    /// that these seats chose.
    Review(Play, Vec<Seat>),
    /// A lesson's answer.
    Try(Position, Card),
    /// One exact result, for the browser benchmark.
    Solve(Position),
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub enum Reply {
    Prepared,
    /// Comes after every sample. A solve cannot be interrupted, so at the deadline the page plays
    /// the latest choice that it has, whether or not that one is `settled`.
    Choice {
        choice: Choice,
        settled: bool,
    },
    Rated {
        ratings: Ratings,
        judgement: Option<Judgement>,
        last: bool,
    },
    Tried(Option<Attempt>),
    Solved(Option<u8>),
}

impl Job for Request {
    const WORKER: &'static str = "whist_engine";
    type Reply = Reply;

    fn step(reply: &Reply) -> Step {
        match reply {
            Reply::Choice { settled: false, .. } | Reply::Rated { last: false, .. } => {
                Step::Partial
            }
            _ => Step::Done,
        }
    }
}

/// Answers a request through `send`. `now` is the clock of its deadline.
pub fn answer(
    request: Request,
    solver: &mut Solver,
    now: &dyn Fn() -> u64,
    send: &mut dyn FnMut(Reply),
) {
    match request {
        Request::Prepare => send(Reply::Prepared),
        Request::Choose { view, seed, deadline } => {
            let (mut expert, start) = (Expert::new(&view, seed), now());
            let time_for_another = |samples: u32| {
                let typical = now().saturating_sub(start) / u64::from(samples.max(1));
                samples < MOST_SAMPLES && now() + typical < deadline
            };
            while time_for_another(expert.choice().samples) && expert.sample(solver) {
                send(Reply::Choice { choice: expert.choice(), settled: false });
            }
            send(Reply::Choice { choice: expert.choice(), settled: true });
        }
        Request::Review(play, seats) => {
            let steps = play.table().cards().len();
            for (step, (seat, card)) in play.table().plays().enumerate() {
                let before = play.rewound(step);
                let position = Position::at(before.table(), Seat::ALL.map(|s| before.hand(s)));
                let ratings = solver.rate(&position).unwrap_or_default();
                let was_chosen = seats.contains(&seat) && step < play.claimed_at().unwrap_or(steps);
                // The seed is fixed, so a second review says the same.
                let view = before.view().filter(|_| was_chosen);
                let judgement = view.and_then(|view| judge(&view, card, step as u64, solver));
                send(Reply::Rated { ratings, judgement, last: step + 1 == steps });
            }
        }
        Request::Try(position, card) => send(Reply::Tried(Attempt::new(&position, card, solver))),
        Request::Solve(position) => send(Reply::Solved(solver.best(&position))),
    }
}
