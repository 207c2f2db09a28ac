//! The shortest win against a host whose replies follow from the guesses.
//!
//! Such a host concedes only when one candidate is left, so the search is for the fewest guesses
//! that leave one. A greedy line comes first; iterative deepening then looks for a shorter one.

use std::{collections::HashMap, rc::Rc};

use rustc_hash::FxBuildHasher;

use super::{
    lanes::{self, Instructions, Letters, PartCounter, REPLIES, vectorised},
    pool::{Demand, Pool},
};
use crate::games::wordle::{Host, Mark, Marks, Strictness};

/// The most candidates that the remembered dead ends may hold together.
const MOST_REMEMBERED: usize = 4 << 20;

/// A guess, the host's reply, and how many candidates that leaves.
#[derive(Clone, Copy)]
struct Step {
    guess: Letters,
    code: u8,
    left: usize,
}

pub struct Forcer {
    host: Host,
    strictness: Strictness,
    marks: Vec<Marks>,
    /// No guess splits the candidates, or any part of them, into more groups than this.
    most_parts: usize,
    /// How many guesses were too few for some candidates under a demand of hard mode.
    dead_ends: HashMap<(Vec<Letters>, u64), usize, FxBuildHasher>,
    remembered: usize,
    counter: Box<PartCounter>,
}

impl Forcer {
    /// `host` must be deterministic.
    pub fn new(host: Host, strictness: Strictness) -> Self {
        let marks = |code: usize| {
            let mark =
                |weight: u8| [Mark::Miss, Mark::Present, Mark::Hit][code / usize::from(weight) % 3];
            Marks::new(&lanes::WEIGHTS.map(mark)).expect("five marks are a reply")
        };
        Self {
            host,
            strictness,
            marks: (0..REPLIES).map(marks).collect(),
            most_parts: REPLIES,
            dead_ends: HashMap::default(),
            remembered: 0,
            counter: Box::new(PartCounter::new()),
        }
    }

    /// The line that always leaves the fewest candidates, with its winning guess.
    pub fn greedy(&self, candidates: &[Letters], pool: &Rc<Pool>) -> Vec<Letters> {
        let (mut candidates, mut pool, mut line) = (candidates.to_vec(), pool.clone(), Vec::new());
        while let Some(&step) = self.steps(&candidates, &pool).0.first() {
            line.push(step.guess);
            (candidates, pool) = (keep(&candidates, step), self.narrow(&pool, step));
        }
        line.extend(candidates);
        line
    }

    /// The shortest line of fewer than `known` guesses, if there is one.
    pub fn shorter(
        &mut self,
        candidates: &[Letters],
        pool: &Rc<Pool>,
        known: usize,
        progress: &mut dyn FnMut(usize, usize),
    ) -> Option<Vec<Letters>> {
        let steps;
        (steps, self.most_parts) = self.steps(candidates, pool);
        for length in 2..known {
            for (done, &step) in steps.iter().enumerate() {
                progress((length - 2) * steps.len() + done, (known - 2) * steps.len());
                if let Some(mut line) = self.follow(candidates, pool, step, length - 1) {
                    line.reverse();
                    return Some(line);
                }
            }
        }
        None
    }

    /// A win that starts with `step` and takes at most `guesses` more, last guess first.
    fn follow(
        &mut self,
        candidates: &[Letters],
        pool: &Rc<Pool>,
        step: Step,
        guesses: usize,
    ) -> Option<Vec<Letters>> {
        // Absurdle keeps the largest group, which is at least an even share.
        let divisor = if self.host == Host::Absurdle { self.most_parts } else { usize::MAX };
        if step.left > divisor.saturating_pow(guesses as u32 - 1) {
            return None;
        }
        let candidates = keep(candidates, step);
        if let [word] = candidates[..] {
            return Some(vec![word, step.guess]);
        }
        let is_hard = self.strictness == Strictness::Hard;
        let key =
            (candidates, if is_hard { Demand::after(step.guess, step.code).key() } else { 0 });
        if self.dead_ends.get(&key).is_some_and(|&too_few| too_few >= guesses) {
            return None;
        }
        let (candidates, pool) = (&key.0, self.narrow(pool, step));
        if guesses > 2 || self.host != Host::Absurdle || self.can_tell_apart(candidates, &pool) {
            for next in self.steps(candidates, &pool).0 {
                if let Some(mut line) = self.follow(candidates, &pool, next, guesses - 1) {
                    line.push(step.guess);
                    return Some(line);
                }
            }
        }
        // What strict mode allows depends on every row, which the key does not hold.
        if self.strictness != Strictness::Strict && self.remembered < MOST_REMEMBERED {
            self.remembered += candidates.len() + 16;
            self.dead_ends.insert(key, guesses);
        }
        None
    }

    /// The guesses that make the host give up a candidate, those that leave the fewest first; and
    /// the most groups that any guess makes.
    fn steps(&self, candidates: &[Letters], pool: &Pool) -> (Vec<Step>, usize) {
        let (mut steps, mut most_parts) = (Vec::new(), 1);
        if candidates.len() > 1 {
            let mut groups = Vec::with_capacity(REPLIES);
            pool.each_histogram(candidates, Instructions::Vector, |guess, histogram| {
                let sizes = histogram.iter().map(|&size| usize::from(size));
                groups.clear();
                groups.extend(self.marks.iter().copied().zip(sizes).filter(|group| group.1 > 0));
                most_parts = most_parts.max(groups.len());
                let kept = self.host.choose(groups.iter().copied()).filter(|_| groups.len() > 1);
                steps.extend(kept.map(|(marks, left)| Step {
                    guess,
                    code: marks.code() as u8,
                    left,
                }));
            });
        }
        steps.sort_by_key(|step| step.left);
        (steps, most_parts)
    }

    /// Whether some guess gets a different reply from every candidate.
    fn can_tell_apart(&mut self, candidates: &[Letters], pool: &Pool) -> bool {
        let size = candidates.len();
        vectorised(
            #[inline(always)]
            || {
                for block in &pool.blocks {
                    let parts = self.counter.count(
                        size,
                        size,
                        #[inline(always)]
                        |index| lanes::replies(block, candidates[index]),
                    );
                    if parts.is_some() {
                        return true;
                    }
                }
                false
            },
        )
    }

    fn narrow(&self, pool: &Rc<Pool>, step: Step) -> Rc<Pool> {
        pool.after(self.strictness, step.guess, step.code)
    }
}

fn keep(candidates: &[Letters], step: Step) -> Vec<Letters> {
    candidates.iter().copied().filter(|&word| lanes::reply(step.guess, word) == step.code).collect()
}
