//! The guesses that hard and strict mode leave at each node of a search.

use std::{collections::HashMap, rc::Rc};

use rustc_hash::FxBuildHasher;

use super::{
    lanes::{LANES, Letters},
    pool::{Demand, Pool},
};
use crate::games::wordle::Strictness;

/// The most words that the cached pools may hold together.
const MOST_POOLED_WORDS: usize = 1 << 20;

/// The key of the pool that a search starts with.
pub const WHOLE_POOL: u64 = 0;

/// The guesses allowed at a node; `None` for the whole pool.
pub type Allowed = Option<Rc<Pool>>;

pub struct Pools {
    pub strictness: Strictness,
    cached: HashMap<u64, Rc<Pool>, FxBuildHasher>,
    pooled_words: usize,
    strict_pools: u64,
}

impl Pools {
    pub fn new(strictness: Strictness) -> Self {
        Self { strictness, cached: HashMap::default(), pooled_words: 0, strict_pools: 0 }
    }

    /// Names the guesses that are allowed after a reply.
    pub fn key(&mut self, guess: Letters, code: u8) -> u64 {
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
    pub fn narrow(
        &mut self,
        whole: &Pool,
        before: &Allowed,
        key: u64,
        guess: Letters,
        code: u8,
    ) -> Allowed {
        if key == WHOLE_POOL {
            return None;
        }
        let before = before.as_deref().unwrap_or(whole);
        if self.pooled_words > MOST_POOLED_WORDS {
            self.cached.clear();
            self.pooled_words = 0;
        }
        let pool = self.cached.entry(key).or_insert_with(|| {
            let pool = match self.strictness {
                Strictness::Strict => before.agreeing(guess, code),
                _ => before.meeting(Demand::after(guess, code)),
            };
            self.pooled_words += pool.words.len() + LANES;
            Rc::new(pool)
        });
        // The table has the whole pool's replies ready.
        (pool.words.len() < whole.words.len()).then(|| Rc::clone(pool))
    }
}
