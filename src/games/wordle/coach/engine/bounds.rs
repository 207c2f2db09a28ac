//! Lower bounds that look one guess ahead: a glance, a survey and a scan.

use std::collections::HashMap;

use rustc_hash::FxBuildHasher;

use super::{
    Cost,
    allowed::{Allowed, Pools, WHOLE_POOL},
    attempt::{Attempt, Branch, Move},
    lanes::{self, Letters, WIN},
    memo::{Bound, Depth, Memo, Node},
    pool::Pool,
    split::Split,
    survey,
    table::Table,
};
use crate::games::wordle::Strictness;

/// Fewer sets than this are quicker to scan one by one.
const WORTH_SURVEYING: usize = 32;

/// The words of one search, and what it has learnt about them.
pub struct Bounds {
    pub table: Table,
    pub memo: Memo,
    pools: Pools,
}

impl Bounds {
    pub fn new(table: Table, strictness: Strictness) -> Self {
        Self { table, memo: Memo::default(), pools: Pools::new(strictness) }
    }

    pub fn strictness(&self) -> Strictness {
        self.pools.strictness
    }

    pub fn pool<'a>(&'a self, allowed: &'a Allowed) -> &'a Pool {
        allowed.as_deref().unwrap_or(&self.table.pool)
    }

    /// The guesses that are allowed in a branch of `guess`.
    pub fn narrow(&mut self, before: &Allowed, guess: Letters, branch: &Branch) -> Allowed {
        self.pools.narrow(&self.table.pool, before, branch.pool, guess, branch.code)
    }

    /// What is known without looking beyond the candidates.
    pub fn glance(&mut self, node: Node) -> Bound {
        let Node { set, rounds, .. } = node;
        let floor = Cost::floor(set.len(), rounds);
        if set.len() <= 2 || rounds <= 1 {
            return Bound { cost: floor, depth: Depth::Exact };
        }
        // Only a candidate that tells all the others apart reaches the floor.
        let is_perfect = |&guess: &u16| self.table.parts(guess.into(), set, set.len()).is_some();
        if set.len() <= 12 && set.iter().any(is_perfect) {
            return Bound { cost: floor, depth: Depth::Exact };
        }
        let cost = if set.len() <= 12 { floor + Cost::ONE_GUESS } else { floor };
        self.memo.get(node).unwrap_or(Bound { cost, depth: Depth::Glanced })
    }

    /// The least floor of any guess, or `limit` if that is lower.
    pub fn scan(&mut self, node: Node, allowed: &Allowed, known: Bound, limit: Cost) -> Bound {
        let Node { set, rounds, .. } = node;
        let size = set.len();
        let mut most = 0;
        for &guess in set {
            most = self.table.parts(guess.into(), set, most + 1).unwrap_or(most);
        }
        let mut cost = Cost::floor_of_split(size, most, true, rounds);
        let wanted = cost.min(limit).parts_to_beat(size, rounds);
        self.table.scan(allowed.as_deref(), set, wanted, &mut |_, parts| {
            (most, cost) = (parts, Cost::floor_of_split(size, parts, false, rounds));
            parts + 1
        });
        let bound = if cost > limit {
            Bound { cost: limit, depth: known.depth }
        } else if rounds == 2 || most + 1 >= size {
            // No group is left that could cost more than its floor.
            Bound { cost, depth: Depth::Exact }
        } else {
            Bound { cost: cost.max(known.cost), depth: Depth::Scanned }
        };
        self.memo.set(node, bound);
        bound
    }

    /// Bounds all the groups of at least `least` words that have had only a glance.
    pub fn survey(&mut self, attempts: &mut [Attempt], least: usize) {
        let is_wanted =
            |branch: &Branch| branch.bound.depth == Depth::Glanced && branch.range.len() >= least;
        // Guesses with letters in common leave many of the same groups.
        let (mut sets, mut places) = (Vec::new(), Vec::new());
        let mut place_of = HashMap::with_hasher(FxBuildHasher);
        for attempt in &*attempts {
            for branch in attempt.branches.iter().filter(|branch| is_wanted(branch)) {
                let set = branch.node(&attempt.members).set;
                places.push(*place_of.entry(set).or_insert_with(|| {
                    sets.push(set);
                    sets.len() - 1
                }));
            }
        }
        if sets.len() < WORTH_SURVEYING {
            return;
        }
        let best = survey::best_splits(&self.table, &sets);
        let mut places = places.into_iter();
        for Attempt { members, branches, total, .. } in attempts {
            for (branch, place) in branches.iter_mut().filter(|it| is_wanted(it)).zip(&mut places) {
                let cost = Cost::new(0, 3 * branch.range.len() - best[place]);
                let depth =
                    if branch.pool == WHOLE_POOL { Depth::Scanned } else { Depth::Surveyed };
                branch.tighten(Bound { cost: cost.max(branch.bound.cost), depth }, total);
                self.memo.set(branch.node(members), branch.bound);
            }
        }
    }

    /// The guesses whose floor is below `limit`, the lowest first.
    pub fn moves(&mut self, node: Node, allowed: &Allowed, limit: Cost) -> Vec<Move> {
        let Node { set, rounds, .. } = node;
        let make = |word, column, parts, may_win| {
            let floor = Cost::floor_of_split(set.len(), parts, may_win, rounds);
            Move { word, may_win, floor, column }
        };
        let mut moves = Vec::new();
        for guess in set.iter().map(|&guess| usize::from(guess)) {
            let parts = self.table.parts(guess, set, 0).unwrap_or(1);
            moves.push(make(self.table.pool.words[guess], Some(guess), parts, true));
        }
        moves.retain(|next| next.floor < limit);
        let (wanted, mut found) = (limit.parts_to_beat(set.len(), rounds), Vec::new());
        self.table.scan(allowed.as_deref(), set, wanted, &mut |guess, parts| {
            found.push((guess, parts));
            wanted
        });
        let words = &self.pool(allowed).words;
        for (guess, parts) in found {
            moves.push(make(words[guess], allowed.is_none().then_some(guess), parts, false));
        }
        moves.sort_by_key(|next| next.floor);
        moves
    }

    /// Splits a node by a guess, and glances at the groups. `None` when that reaches `limit`.
    pub fn attempt(&mut self, node: Node, next: Move, limit: Cost) -> Option<Attempt> {
        let reply = |&member: &u16| lanes::reply(next.word, self.table.candidate(member));
        let codes: Vec<u8> = match next.column {
            Some(column) => self.table.replies(column, node.set).collect(),
            None => node.set.iter().map(reply).collect(),
        };
        if !next.may_win && codes.contains(&WIN) {
            // A scan finds candidates too, and each of those has a move of its own.
            return None;
        }
        let Split { members, groups } = Split::new(node.set, &codes);
        let rounds = node.rounds - 1;
        let floors = groups.iter().map(|(_, group)| Cost::floor(group.len(), rounds));
        let mut total = Cost::new(0, node.set.len()) + floors.sum();

        let mut branches = Vec::new();
        for (code, range) in groups.into_iter().take_while(|(_, group)| group.len() > 2) {
            if total >= limit {
                return None;
            }
            let pool = self.pools.key(next.word, code);
            let bound = self.glance(Node { set: &members[range.clone()], rounds, pool });
            total = total + bound.cost - Cost::floor(range.len(), rounds);
            if bound.depth != Depth::Exact {
                branches.push(Branch { range, rounds, pool, code, bound });
            }
        }
        (total < limit).then_some(Attempt { next, members, branches, total })
    }
}
