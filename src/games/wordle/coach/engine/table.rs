//! The replies of a search's candidates to all of its guesses, and the scans over them.

use std::cmp::Reverse;

use super::{
    lanes::{self, LANES, Lane, Letters, PartCounter, REPLIES, vectorised},
    pool::Pool,
};

pub struct Table {
    /// The candidates come first, so a candidate's index is also its index as a guess.
    pub pool: Pool,
    candidates: usize,
    /// For each block of guesses, a row for each candidate.
    rows: Vec<Lane>,
    /// No guess of a block splits the candidates, or any set of them, into more parts than this.
    ceilings: Vec<usize>,
    counter: Box<PartCounter>,
}

impl Table {
    /// `others` are the guesses that are not candidates.
    pub fn new(candidates: &[Letters], others: &[Letters]) -> Self {
        let pool = Pool::new([candidates, others].concat());
        let mut rows = vec![[0; LANES]; pool.blocks.len() * candidates.len()];
        vectorised(
            #[inline(always)]
            || {
                for (block, rows) in pool.blocks.iter().zip(rows.chunks_mut(candidates.len())) {
                    for (row, &answer) in rows.iter_mut().zip(candidates) {
                        *row = lanes::replies(block, answer);
                    }
                }
            },
        );
        let (ceilings, counter) = (vec![REPLIES; pool.blocks.len()], Box::new(PartCounter::new()));
        Self { pool, candidates: candidates.len(), rows, ceilings, counter }
    }

    /// The same guesses, those with the most parts first. A scan then meets its best guesses early,
    /// and skips the blocks that cannot match them.
    pub fn sorted(mut self) -> Self {
        let everyone: Vec<u16> = (0..self.candidates as u16).collect();
        let mut guesses = Vec::with_capacity(self.pool.words.len());
        self.scan(None, &everyone, 0, &mut |guess, parts| {
            guesses.push((parts, guess));
            0
        });
        guesses[self.candidates..].sort_by_key(|&(parts, _)| Reverse(parts));
        let words: Vec<Letters> =
            guesses.iter().map(|&(_, guess)| self.pool.words[guess]).collect();
        let (candidates, others) = words.split_at(self.candidates);
        drop(self);
        let ceiling = |block: &[(usize, _)]| block.iter().fold(0, |most, guess| guess.0.max(most));
        Self {
            ceilings: guesses.chunks(LANES).map(ceiling).collect(),
            ..Self::new(candidates, others)
        }
    }

    pub fn candidates(&self) -> &[Letters] {
        &self.pool.words[..self.candidates]
    }

    pub fn candidate(&self, index: u16) -> Letters {
        self.pool.words[usize::from(index)]
    }

    /// Each candidate's replies to a block of guesses.
    pub fn rows(&self, block: usize) -> &[Lane] {
        &self.rows[block * self.candidates..][..self.candidates]
    }

    /// The reply of each member of `set` to the table's guess number `guess`.
    pub fn replies(&self, guess: usize, set: &[u16]) -> impl Iterator<Item = u8> {
        let rows = &self.rows[guess / LANES * self.candidates..][..self.candidates];
        set.iter().map(move |&member| rows[usize::from(member)][guess % LANES])
    }

    /// How many different replies `set` gives to a guess; `None` when fewer than `wanted`.
    pub fn parts(&self, guess: usize, set: &[u16], wanted: usize) -> Option<usize> {
        let (mut seen, mut parts) = ([false; 256], set.len());
        for code in self.replies(guess, set) {
            parts -= usize::from(std::mem::replace(&mut seen[usize::from(code)], true));
            if parts < wanted {
                return None;
            }
        }
        Some(parts)
    }

    /// Finds the guesses that split `set` into at least `wanted` parts, among those of `narrowed`
    /// or else the table's own. `found` gets each one's index and parts, and says how many parts
    /// are wanted from then on.
    pub fn scan(
        &mut self,
        narrowed: Option<&Pool>,
        set: &[u16],
        mut wanted: usize,
        found: &mut dyn FnMut(usize, usize) -> usize,
    ) {
        let Self { pool: own, candidates, rows, ceilings, counter } = self;
        let pool = narrowed.unwrap_or(own);
        vectorised(
            #[inline(always)]
            || {
                for (number, block) in pool.blocks.iter().enumerate() {
                    if wanted > set.len() {
                        return;
                    }
                    let member = |index: usize| usize::from(set[index]);
                    let parts = if narrowed.is_some() {
                        counter.count(
                            set.len(),
                            wanted,
                            #[inline(always)]
                            |index| lanes::replies(block, own.words[member(index)]),
                        )
                    } else if ceilings[number] < wanted {
                        None
                    } else {
                        let rows = &rows[number * *candidates..][..*candidates];
                        counter.count(set.len(), wanted, |index| rows[member(index)])
                    };
                    let Some(parts) = parts else { continue };
                    for (guess, parts) in (number * LANES..pool.words.len()).zip(parts) {
                        if usize::from(parts) >= wanted {
                            wanted = found(guess, parts.into());
                        }
                    }
                }
            },
        );
    }
}
