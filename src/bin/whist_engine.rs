//! The Web Worker for Whist's Expert player and its review.

use veranda::{
    browser::{clock, worker_scope},
    games::whist::engine::{Solver, answer},
};

fn main() {
    let mut solver = Solver::default();
    worker_scope::serve(move |request| {
        answer(request, &mut solver, &clock::unix_ms, &mut |reply| worker_scope::reply(&reply));
    });
}
