//! What the search has learnt about the positions that it met.

use std::collections::HashMap;

use rustc_hash::FxBuildHasher;

use super::Cost;

/// The most memory that a memo may take, roughly. A full one is emptied, which costs only time.
const MOST_BYTES: usize = 16 << 20;

/// A cost that a position cannot go below, and how hard that was looked into.
#[derive(Clone, Copy)]
pub struct Bound {
    pub cost: Cost,
    pub depth: Depth,
}

impl Bound {
    /// What a search with this `limit` has shown by giving `cost`.
    pub fn searched(cost: Cost, limit: Cost) -> Self {
        Self { cost, depth: if cost < limit { Depth::Exact } else { Depth::Scanned } }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Depth {
    /// Counting the parts of every guess may still raise the bound.
    Glanced,
    /// The parts were counted for more guesses than are allowed, so a scan may still raise it.
    Surveyed,
    /// Only a search can raise it.
    Scanned,
    /// The bound is the cost.
    Exact,
}

/// A position within one search.
#[derive(Clone, Copy)]
pub struct Node<'a> {
    /// The candidates, as ascending indices.
    pub set: &'a [u16],
    pub rounds: usize,
    /// Names the guesses that are allowed.
    pub pool: u64,
}

/// Keys are whole positions and not their hashes, so that a proof never rests on luck.
#[derive(Default)]
pub struct Memo {
    bounds: HashMap<Box<[u16]>, Bound, FxBuildHasher>,
    bytes: usize,
    key: Vec<u16>,
}

impl Memo {
    pub fn get(&mut self, node: Node) -> Option<Bound> {
        self.spell(node);
        self.bounds.get(&self.key[..]).copied()
    }

    pub fn set(&mut self, node: Node, bound: Bound) {
        self.spell(node);
        if let Some(known) = self.bounds.get_mut(&self.key[..]) {
            *known = bound;
            return;
        }
        self.bytes += 2 * self.key.len() + 64;
        if self.bytes > MOST_BYTES {
            self.bounds.clear();
            self.bytes = 0;
        }
        self.bounds.insert(self.key[..].into(), bound);
    }

    fn spell(&mut self, node: Node) {
        self.key.clear();
        self.key.extend([0, 16, 32, 48].map(|shift| (node.pool >> shift) as u16));
        // No sensible line takes more rounds than there are candidates.
        self.key.push(node.rounds.min(node.set.len()) as u16);
        self.key.extend_from_slice(node.set);
    }
}
