//! The guesses that a position allows.

use std::{array, cmp::Reverse, collections::HashSet, rc::Rc};

use rustc_hash::FxBuildHasher;

use super::{
    histogram::{Histogram, Tally},
    lanes::{self, Block, CODE_BITS, CODES, Instructions, LANES, Lane, Letters, vectorised},
};
use crate::games::wordle::Strictness;

/// Guesses, also laid out in blocks for the vector kernels.
pub struct Pool {
    pub words: Vec<Letters>,
    /// The last block is filled up with copies of its last word.
    pub blocks: Vec<Block>,
}

impl Pool {
    pub fn new(words: Vec<Letters>) -> Self {
        let block = |words: &[Letters]| {
            array::from_fn(|place| array::from_fn(|lane| words[lane.min(words.len() - 1)][place]))
        };
        Self { blocks: words.chunks(LANES).map(block).collect(), words }
    }

    /// Calls `visit` with each guess and how it splits `answers`.
    pub fn each_histogram(
        &self,
        answers: &[Letters],
        instructions: Instructions,
        mut visit: impl FnMut(Letters, &Histogram),
    ) {
        let mut tally = Tally::new(answers);
        for (block, words) in self.blocks.iter().zip(self.words.chunks(LANES)) {
            words
                .iter()
                .zip(tally.count(block, instructions))
                .for_each(|(&word, histogram)| visit(word, histogram));
        }
    }

    /// The guesses that are still allowed once `guess` has got the reply `code`.
    pub fn after(self: &Rc<Self>, strictness: Strictness, guess: Letters, code: u8) -> Rc<Self> {
        match strictness {
            Strictness::Normal => Rc::clone(self),
            Strictness::Hard => Rc::new(self.meeting(Demand::after(guess, code))),
            Strictness::Strict => Rc::new(self.agreeing(guess, code)),
        }
    }

    /// The guesses that hard mode allows.
    pub fn meeting(&self, demand: Demand) -> Self {
        let mut kept = Vec::new();
        vectorised(
            #[inline(always)]
            || {
                for (block, words) in self.blocks.iter().zip(self.words.chunks(LANES)) {
                    let met = demand.met_by(block);
                    if lanes::any_set(&met) {
                        kept.extend(
                            words.iter().zip(met).filter(|pair| pair.1 != 0).map(|pair| pair.0),
                        );
                    }
                }
            },
        );
        Self::new(kept)
    }

    /// The guesses that strict mode allows after `guess` got `code`.
    pub fn agreeing(&self, guess: Letters, code: u8) -> Self {
        let agrees = |word: &Letters| lanes::reply(guess, *word) == code;
        Self::new(self.words.iter().copied().filter(agrees).collect())
    }
}

/// What hard mode asks of the next guess. It includes all that earlier rows asked.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Demand {
    /// The letter that each place must keep, or zero.
    hits: Letters,
    /// The Hit and Present letters, sorted, after zeros.
    found: Letters,
}

impl Demand {
    pub fn after(guess: Letters, code: u8) -> Self {
        let marks = lanes::WEIGHTS.map(|weight| code / weight % 3);
        let marked = |least| array::from_fn(|place| guess[place] * u8::from(marks[place] >= least));
        let mut found = marked(1);
        found.sort_unstable();
        Self { hits: marked(2), found }
    }

    /// Different for different demands, and zero when nothing is asked.
    pub fn key(self) -> u64 {
        let letters = self.hits.into_iter().chain(self.found);
        letters.fold(0, |key, letter| key << CODE_BITS | u64::from(letter))
    }

    #[inline(always)]
    fn met_by(self, block: &Block) -> Lane {
        let mut met = [1; LANES];
        for (letters, hit) in block.iter().zip(self.hits).filter(|&(_, hit)| hit != 0) {
            for lane in 0..LANES {
                met[lane] &= u8::from(letters[lane] == hit);
            }
        }
        for letter in self.found.into_iter().filter(|&letter| letter != 0) {
            let wanted = self.found.iter().filter(|&&other| other == letter).count() as u8;
            for lane in 0..LANES {
                let copies: u8 =
                    block.iter().map(|letters| u8::from(letters[lane] == letter)).sum();
                met[lane] &= u8::from(copies >= wanted);
            }
        }
        met
    }
}

/// The `guesses` that can tell something about `candidates` which no other guess tells.
///
/// Blank out a guess's letters whose marks are the same for every candidate. If another word has
/// all the remaining letters in the same places, its reply determines this one's, here and in every
/// later position, so it does at least as well. That holds only where a guess does not restrict
/// the next, so not in hard mode. The candidates themselves are not among the result.
pub fn undominated(guesses: &[Letters], candidates: &[Letters]) -> Vec<Letters> {
    let telling = telling_places(candidates);
    let pattern = |word: &Letters| {
        word.iter().fold(0_u32, |pattern, &letter| {
            let tells = telling[usize::from(letter) % CODES] >> places(*word, letter) & 1;
            pattern << CODE_BITS | (u32::from(letter) * tells)
        })
    };
    let mut covered = HashSet::with_capacity_and_hasher(2 * guesses.len(), FxBuildHasher);
    for candidate in candidates {
        cover(pattern(candidate), &mut covered);
    }
    let mut patterns: Vec<(u32, Letters)> = guesses.iter().map(|w| (pattern(w), *w)).collect();
    patterns.sort_by_key(|&(pattern, _)| Reverse(fields(pattern).count()));
    let kept = patterns.into_iter().filter(|&(pattern, _)| cover(pattern, &mut covered));
    kept.map(|(_, word)| word).collect()
}

/// Adds a pattern and all that blanking makes of it. False when it was covered already.
fn cover(pattern: u32, covered: &mut HashSet<u32, FxBuildHasher>) -> bool {
    let is_new = covered.insert(pattern);
    if is_new {
        for field in fields(pattern) {
            cover(pattern & !field, covered);
        }
    }
    is_new
}

/// The bit masks of a pattern's letters that are not blank.
fn fields(pattern: u32) -> impl Iterator<Item = u32> {
    (0..5)
        .map(|place| (CODES as u32 - 1) << (CODE_BITS * place))
        .filter(move |field| pattern & field != 0)
}

/// Where `word` has `letter`, a bit for each place.
fn places(word: Letters, letter: u8) -> u32 {
    word.into_iter().fold(0, |places, own| places << 1 | u32::from(own == letter))
}

/// For each letter, a bit for each set of places: whether guessing the letter there gets different
/// marks from different candidates.
fn telling_places(candidates: &[Letters]) -> [u32; CODES] {
    let mut telling = [0; CODES];
    for letter in 1..=candidates.iter().flatten().copied().max().unwrap_or(0) {
        let held = candidates.iter().fold(0_u32, |held, &word| held | 1 << places(word, letter));
        for guessed in 1..32_u32 {
            let mut marks = (0..32_u32)
                .filter(|places| held >> places & 1 == 1)
                .map(|places| (places & guessed, places.count_ones().min(guessed.count_ones())));
            let first = marks.next();
            let differ = marks.any(|other| Some(other) != first);
            telling[usize::from(letter)] |= u32::from(differ) << guessed;
        }
    }
    telling
}
