//! Branch and bound over every allowed guess.
//!
//! A guess costs one for each candidate, plus the cost of each group that it leaves. Groups get
//! ever dearer and tighter lower bounds (a glance, a scan, a search) until their sum shows that the
//! guess cannot beat the best so far, or is exact.
//!
//! Every function that takes a `limit` returns the exact cost when that is below the limit, and
//! otherwise a lower bound that is at least the limit.

use std::{collections::HashMap, rc::Rc};

use rustc_hash::FxBuildHasher;

use super::{
    Cost,
    lanes::{self, Letters, WIN},
    memo::{Bound, Depth, Memo, Node},
    pool::{self, Demand, Pool},
    split::Split,
    table::Table,
};
use crate::games::wordle::Strictness;

/// With fewer candidates than this, weeding out guesses takes longer than it saves.
const WORTH_WEEDING: usize = 24;

/// Likewise for sorting the guesses.
const WORTH_SORTING: usize = 60;

/// The most words that the cached pools of hard mode may hold together.
const MOST_POOLED_WORDS: usize = 1 << 20;

/// The key of the table's own pool.
const WHOLE_POOL: u64 = 0;

/// A guess to try.
#[derive(Clone, Copy)]
pub struct Move {
    pub word: Letters,
    pub may_win: bool,
    /// It costs at least this much.
    pub floor: Cost,
    /// Its index in the table, if known.
    column: Option<usize>,
}

/// A group that a guess leaves, while its cost is being narrowed down.
struct Branch<'a> {
    node: Node<'a>,
    code: u8,
    bound: Bound,
}

/// The guesses allowed at a node; `None` for the table's own.
type Allowed = Option<Rc<Pool>>;

pub struct Search {
    table: Table,
    strictness: Strictness,
    memo: Memo,
    pools: HashMap<u64, Rc<Pool>, FxBuildHasher>,
    pooled_words: usize,
    strict_pools: u64,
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
        Self {
            table: if candidates.len() >= WORTH_SORTING { table.sorted() } else { table },
            strictness,
            memo: Memo::default(),
            pools: HashMap::default(),
            pooled_words: 0,
            strict_pools: 0,
        }
    }

    /// The cost of perfect play from the start.
    pub fn solve(&mut self, rounds: usize, limit: Cost) -> Cost {
        let set = self.everyone();
        let node = Node { set: &set, rounds, pool: WHOLE_POOL };
        let bound = self.glance(node);
        if bound.depth == Depth::Exact {
            bound.cost
        } else {
            self.search(node, &None, bound, limit)
        }
    }

    /// Every first guess that tells something, the most promising first.
    pub fn first_moves(&mut self, rounds: usize) -> Vec<Move> {
        let set = self.everyone();
        self.moves(Node { set: &set, rounds, pool: WHOLE_POOL }, &None, Cost::UNBOUNDED)
    }

    /// The cost of perfect play after a first guess.
    pub fn solve_after(&mut self, first: Move, rounds: usize, limit: Cost) -> Cost {
        let set = self.everyone();
        self.try_move(Node { set: &set, rounds, pool: WHOLE_POOL }, &None, first, limit)
    }

    fn everyone(&self) -> Vec<u16> {
        (0..self.table.candidates().len() as u16).collect()
    }

    /// What is known without looking beyond the candidates.
    fn glance(&mut self, node: Node) -> Bound {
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
    fn scan(&mut self, node: Node, allowed: &Allowed, known: Bound, limit: Cost) -> Bound {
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
            Bound { cost: limit, depth: Depth::Glanced }
        } else if rounds == 2 || most + 1 >= size {
            // No group is left that could cost more than its floor.
            Bound { cost, depth: Depth::Exact }
        } else {
            Bound { cost: cost.max(known.cost), depth: Depth::Scanned }
        };
        self.memo.set(node, bound);
        bound
    }

    fn search(&mut self, node: Node, allowed: &Allowed, mut known: Bound, limit: Cost) -> Cost {
        if known.depth == Depth::Glanced && known.cost < limit {
            known = self.scan(node, allowed, known, limit);
        }
        if known.depth == Depth::Exact || known.cost >= limit {
            return known.cost;
        }
        // Trying the best few first keeps the list of the others short.
        let near = limit.min(known.cost + Cost::new(0, 2));
        let mut best = limit;
        for first_pass in [true, false] {
            if best <= known.cost || (!first_pass && best <= near) {
                break;
            }
            for next in self.moves(node, allowed, if first_pass { near } else { best }) {
                if next.floor >= best || best <= known.cost {
                    break;
                }
                if first_pass || next.floor >= near {
                    best = best.min(self.try_move(node, allowed, next, best));
                }
            }
        }
        let depth = if best < limit { Depth::Exact } else { Depth::Scanned };
        self.memo.set(node, Bound { cost: best, depth });
        best
    }

    /// The guesses whose floor is below `limit`, the lowest first.
    fn moves(&mut self, node: Node, allowed: &Allowed, limit: Cost) -> Vec<Move> {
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
        let words = &allowed.as_deref().unwrap_or(&self.table.pool).words;
        for (guess, parts) in found {
            moves.push(make(words[guess], allowed.is_none().then_some(guess), parts, false));
        }
        moves.sort_by_key(|next| next.floor);
        moves
    }

    fn try_move(&mut self, node: Node, allowed: &Allowed, next: Move, limit: Cost) -> Cost {
        let codes: Vec<u8> = match next.column {
            Some(column) => self.table.replies(column, node.set).collect(),
            None => {
                let reply =
                    |&i: &u16| lanes::reply(next.word, self.table.pool.words[usize::from(i)]);
                node.set.iter().map(reply).collect()
            }
        };
        if !next.may_win && codes.contains(&WIN) {
            // A scan finds candidates too, and each of those has a move of its own.
            return limit;
        }
        let split = Split::new(node.set, &codes);
        let rounds = node.rounds - 1;
        let floors = split.groups.iter().map(|(_, group)| Cost::floor(group.len(), rounds));
        let mut total = Cost::new(0, node.set.len()) + floors.sum();

        let mut branches = Vec::new();
        for (code, group) in split.groups.iter().take_while(|(_, group)| group.len() > 2) {
            if total >= limit {
                return total;
            }
            let pool = self.pool_key(next.word, *code);
            let node = Node { set: &split.members[group.clone()], rounds, pool };
            let bound = self.glance(node);
            total = total + bound.cost - Cost::floor(group.len(), rounds);
            branches.push(Branch { node, code: *code, bound });
        }
        for depth in [Depth::Scanned, Depth::Exact] {
            for Branch { node, code, bound } in &mut branches {
                if total >= limit {
                    return total;
                }
                if bound.depth < depth {
                    let (others, allowed) =
                        (total - bound.cost, self.narrow(allowed, node.pool, next.word, *code));
                    match depth {
                        Depth::Exact => {
                            bound.cost = self.search(*node, &allowed, *bound, limit - others)
                        }
                        _ => *bound = self.scan(*node, &allowed, *bound, limit - others),
                    }
                    total = others + bound.cost;
                }
            }
        }
        total
    }

    /// Names the guesses that are allowed after a reply.
    fn pool_key(&mut self, guess: Letters, code: u8) -> u64 {
        match self.strictness {
            Strictness::Normal => WHOLE_POOL,
            Strictness::Hard => Demand::after(guess, code).key(),
            // These depend on every row so far, so no two are taken to be the same.
            Strictness::Strict => {
                self.strict_pools += 1;
                self.strict_pools
            }
        }
    }

    /// The guesses that are allowed after a reply, from those that were before it.
    fn narrow(&mut self, before: &Allowed, key: u64, guess: Letters, code: u8) -> Allowed {
        if key == WHOLE_POOL {
            return None;
        }
        let before = before.as_deref().unwrap_or(&self.table.pool);
        if self.pooled_words > MOST_POOLED_WORDS {
            self.pools.clear();
            self.pooled_words = 0;
        }
        let pool = self.pools.entry(key).or_insert_with(|| {
            let pool = match self.strictness {
                Strictness::Strict => before.agreeing(guess, code),
                _ => before.meeting(Demand::after(guess, code)),
            };
            self.pooled_words += pool.words.len() + lanes::LANES;
            Rc::new(pool)
        });
        // The table has the whole pool's replies ready.
        (pool.words.len() < self.table.pool.words.len()).then(|| Rc::clone(pool))
    }
}
