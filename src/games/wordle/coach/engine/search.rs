//! Branch and bound over every allowed guess.
//!
//! A guess costs one for each candidate, plus the cost of each group that it leaves. Groups get
//! ever dearer and tighter lower bounds (a glance, a survey, a scan, a search) until their sum shows
//! that the guess cannot beat the best so far, or is exact.
//!
//! Every function that takes a `limit` returns the exact cost when that is below the limit, and
//! otherwise a lower bound that is at least the limit.

use super::{
    Cost,
    allowed::{Allowed, WHOLE_POOL},
    attempt::{Attempt, Move},
    bounds::Bounds,
    lanes::Letters,
    memo::{Bound, Depth, Node},
    pool,
    table::Table,
};
use crate::games::wordle::Strictness;

/// With fewer candidates than this, weeding out guesses takes longer than it saves.
const WORTH_WEEDING: usize = 24;

/// Likewise for sorting the guesses.
const WORTH_SORTING: usize = 60;

/// Likewise for trying guesses in batches.
const WORTH_BATCHING: usize = 300;

/// How many guesses are tried alone, which sets the limit for the batches.
const PACEMAKERS: usize = 8;

const BATCH: usize = 512;

pub struct Search {
    bounds: Bounds,
}

impl Search {
    /// `guesses` are the allowed ones; `candidates` are sorted, and always allowed.
    pub fn new(candidates: &[Letters], guesses: &[Letters], strictness: Strictness) -> Self {
        let others = if strictness == Strictness::Normal && candidates.len() >= WORTH_WEEDING {
            pool::undominated(guesses, candidates)
        } else {
            let mut initials = [false; 256];
            candidates.iter().for_each(|word| initials[usize::from(word[0])] = true);
            let is_candidate = |word: &Letters| {
                initials[usize::from(word[0])] && candidates.binary_search(word).is_ok()
            };
            guesses.iter().copied().filter(|word| !is_candidate(word)).collect()
        };
        let table = Table::new(candidates, &others);
        let table = if candidates.len() >= WORTH_SORTING { table.sorted() } else { table };
        Self { bounds: Bounds::new(table, strictness) }
    }

    /// The cost of perfect play from the start.
    pub fn solve(&mut self, rounds: usize, limit: Cost) -> Cost {
        self.at_start(rounds, |search, node| {
            let known = search.bounds.glance(node);
            search.search(node, &None, known, limit)
        })
    }

    /// The first guesses that tell something and may cost less than `limit`, the most promising
    /// first.
    pub fn first_moves(&mut self, rounds: usize, limit: Cost) -> Vec<Move> {
        self.at_start(rounds, |search, node| search.bounds.moves(node, &None, limit))
    }

    /// The cost of perfect play after a first guess.
    pub fn solve_after(&mut self, first: Move, rounds: usize, limit: Cost) -> Cost {
        self.at_start(rounds, |search, node| search.try_move(node, &None, first, limit))
    }

    /// Tells `found` of each first guess that costs less than the limit, and gets a new limit.
    pub fn solve_after_each(
        &mut self,
        firsts: &[Move],
        rounds: usize,
        limit: Cost,
        found: &mut dyn FnMut(Move, Cost) -> Cost,
    ) {
        self.at_start(rounds, |search, node| search.try_batch(node, &None, firsts, limit, found));
    }

    fn at_start<T>(&mut self, rounds: usize, work: impl FnOnce(&mut Self, Node) -> T) -> T {
        let set: Vec<u16> = (0..self.size() as u16).collect();
        work(self, Node { set: &set, rounds, pool: WHOLE_POOL })
    }

    fn size(&self) -> usize {
        self.bounds.table.candidates().len()
    }

    fn search(&mut self, node: Node, allowed: &Allowed, mut known: Bound, limit: Cost) -> Cost {
        if known.depth < Depth::Scanned && known.cost < limit {
            known = self.bounds.scan(node, allowed, known, limit);
        }
        if known.depth == Depth::Exact || known.cost >= limit {
            return known.cost;
        }
        let best = if (WORTH_WEEDING..=self.size() / 3).contains(&node.set.len()) {
            // A table of its own has far fewer guesses, in a better order, and fits in the cache.
            let bounds = &self.bounds;
            let words: Vec<_> = node.set.iter().map(|&it| bounds.table.candidate(it)).collect();
            let mut own = Self::new(&words, &bounds.pool(allowed).words, bounds.strictness());
            own.at_start(node.rounds, |own, node| own.try_all(node, &None, known.cost, limit))
        } else {
            self.try_all(node, allowed, known.cost, limit)
        };
        self.bounds.memo.set(node, Bound::searched(best, limit));
        best
    }

    /// `floor` is a cost that no guess goes below.
    fn try_all(&mut self, node: Node, allowed: &Allowed, floor: Cost, limit: Cost) -> Cost {
        // Trying the best few first keeps the list of the others short.
        let is_start = node.set.len() == self.size();
        let near = if is_start { limit } else { limit.min(floor + Cost::new(0, 2)) };
        let is_large = node.set.len() >= WORTH_BATCHING && node.rounds > 3;
        let mut best = limit;
        for first_pass in [true, false] {
            if best <= floor || (!first_pass && best <= near) {
                break;
            }
            let mut moves = self.bounds.moves(node, allowed, if first_pass { near } else { best });
            moves.retain(|next| first_pass || next.floor >= near);
            let mut tried = 0;
            while best > floor && moves.get(tried).is_some_and(|next| next.floor < best) {
                if is_large && tried >= PACEMAKERS {
                    let batch = &moves[tried..moves.len().min(tried + BATCH)];
                    self.try_batch(node, allowed, batch, best, &mut |_, cost| {
                        best = cost;
                        cost
                    });
                    tried += batch.len();
                } else {
                    best = best.min(self.try_move(node, allowed, moves[tried], best));
                    tried += 1;
                }
            }
        }
        best
    }

    /// Surveys of all their groups rule out most of the guesses. The rest are tried one by one.
    fn try_batch(
        &mut self,
        node: Node,
        allowed: &Allowed,
        moves: &[Move],
        mut limit: Cost,
        found: &mut dyn FnMut(Move, Cost) -> Cost,
    ) {
        let hopeful = moves.iter().filter(|next| next.floor < limit);
        let mut attempts: Vec<Attempt> =
            hopeful.filter_map(|&next| self.bounds.attempt(node, next, limit)).collect();
        // The large groups alone rule out many.
        for least in [48, 16] {
            self.bounds.survey(&mut attempts, least);
            attempts.retain(|attempt| attempt.total < limit);
        }
        attempts.sort_by_key(|attempt| attempt.total);
        for attempt in attempts {
            let next = attempt.next;
            let cost = self.finish(attempt, allowed, limit);
            if cost < limit {
                limit = found(next, cost);
            }
        }
    }

    fn try_move(&mut self, node: Node, allowed: &Allowed, next: Move, limit: Cost) -> Cost {
        let attempt = self.bounds.attempt(node, next, limit);
        attempt.map_or(limit, |attempt| self.finish(attempt, allowed, limit))
    }

    fn finish(&mut self, attempt: Attempt, allowed: &Allowed, limit: Cost) -> Cost {
        let Attempt { next, members, mut branches, mut total } = attempt;
        let is_normal = self.bounds.strictness() == Strictness::Normal;
        if !is_normal {
            // A small group that cannot be won in time is the quickest refutation.
            branches.reverse();
        }
        for pass in [Pass::Scan, Pass::Nudge, Pass::Solve] {
            for branch in &mut branches {
                if total >= limit {
                    return total;
                }
                let node = branch.node(&members);
                if pass != Pass::Scan && branch.bound.depth != Depth::Exact {
                    // Other guesses may have left the same group since.
                    let known = self.bounds.memo.get(node).unwrap_or(branch.bound);
                    branch.tighten(known, &mut total);
                }
                let (known, size, slack) = (branch.bound, node.set.len(), limit - total);
                let rise = match pass {
                    _ if known.depth == Depth::Exact || total >= limit => continue,
                    Pass::Scan if known.depth >= Depth::Scanned => continue,
                    Pass::Scan | Pass::Solve => slack,
                    Pass::Nudge if !is_normal && size < 40 => slack,
                    Pass::Nudge if size < 24 || slack > Cost::new(0, members.len() / 10) => {
                        continue;
                    }
                    Pass::Nudge => slack.min(Cost::new(0, 1 + size / 20)),
                };
                let aim = known.cost + rise;
                let allowed = self.bounds.narrow(allowed, next.word, branch);
                let bound = match pass {
                    Pass::Scan => self.bounds.scan(node, &allowed, known, aim),
                    _ => Bound::searched(self.search(node, &allowed, known, aim), aim),
                };
                branch.tighten(bound, &mut total);
            }
        }
        total
    }
}

/// One visit to each group of a guess.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Pass {
    Scan,
    /// Raising many bounds a little is far cheaper than raising one a lot.
    Nudge,
    Solve,
}
