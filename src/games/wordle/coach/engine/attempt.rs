//! A guess, and what is known of its cost while a search looks into it.

use std::ops::Range;

use super::{
    Cost,
    lanes::Letters,
    memo::{Bound, Node},
};

/// A guess to try.
#[derive(Clone, Copy)]
pub struct Move {
    pub word: Letters,
    pub may_win: bool,
    /// It costs at least this much.
    pub floor: Cost,
    /// Its index in the table, if known.
    pub column: Option<usize>,
}

/// A guess whose cost is being narrowed down.
pub struct Attempt {
    pub next: Move,
    /// The candidates, one group after another.
    pub members: Vec<u16>,
    /// The groups whose cost was not plain at a glance, the largest first.
    pub branches: Vec<Branch>,
    /// A guess for each candidate, and the bounds of all the groups.
    pub total: Cost,
}

/// A group that a guess leaves.
pub struct Branch {
    /// Where it is among the attempt's members.
    pub range: Range<usize>,
    pub rounds: usize,
    /// Names the guesses that are allowed.
    pub pool: u64,
    pub code: u8,
    pub bound: Bound,
}

impl Branch {
    pub fn node<'a>(&self, members: &'a [u16]) -> Node<'a> {
        Node { set: &members[self.range.clone()], rounds: self.rounds, pool: self.pool }
    }

    /// Takes a new bound, and keeps its attempt's `total` in step.
    pub fn tighten(&mut self, bound: Bound, total: &mut Cost) {
        if bound.cost >= self.bound.cost {
            *total = *total + bound.cost - self.bound.cost;
            self.bound = bound;
        }
    }
}
