//! The best split of hundreds of sets of candidates at once.
//!
//! A scan takes one set, and gives each guess a lane. A survey takes one guess at a time, and gives
//! each set a single bit. It then visits each candidate once for all the sets that hold it, which
//! pays when the sets are large and overlap, as the groups of many guesses at one position do.

#![allow(clippy::needless_range_loop)]

use std::array;

use super::{
    lanes::{LANES, Lane, Letters, vectorised},
    table::Table,
};

/// A bit for each set of a batch.
#[derive(Clone, Copy)]
#[repr(align(32))]
struct Bits([u64; WORDS]);

const WORDS: usize = 4;
const BATCH: usize = 64 * WORDS;
const NONE: Bits = Bits([0; WORDS]);

/// A number for each set of a batch, as binary digits, the lowest first.
type Numbers = [Bits; 8];

/// For each set, the most parts into which any guess of `table` splits it, counting one more for a
/// guess that is in the set.
pub fn best_splits(table: &Table, sets: &[&[u16]]) -> Vec<usize> {
    // Sets with the same letters have many candidates in common, so a batch of them has few in all.
    let mut order: Vec<usize> = (0..sets.len()).collect();
    let letters = LetterSets::of(table.candidates());
    order.sort_by_cached_key(|&set| letters.signature(sets[set]));
    let mut best = vec![0; sets.len()];
    for batch in order.chunks(BATCH) {
        let mut holders = vec![NONE; table.candidates().len()];
        for (bit, &set) in batch.iter().enumerate() {
            for &member in sets[set] {
                holders[usize::from(member)].0[bit / 64] |= 1 << (bit % 64);
            }
        }
        let most = most_parts(table, &holders);
        for (bit, &set) in batch.iter().enumerate() {
            let digit = |bits: &Bits| (bits.0[bit / 64] >> (bit % 64) & 1) as usize;
            best[set] = most.iter().rfold(0, |number, bits| 2 * number + digit(bits));
        }
    }
    best
}

/// The letters of each candidate, a bit each, the commonest letter highest. They only order the
/// work, so in a large alphabet two letters may share a bit.
struct LetterSets(Vec<u32>);

impl LetterSets {
    fn of(candidates: &[Letters]) -> Self {
        let mut counts = [0; 32];
        candidates.iter().flatten().for_each(|letter| counts[usize::from(letter % 32)] += 1);
        let mut rarest_first: [usize; 32] = array::from_fn(|letter| letter);
        rarest_first.sort_by_key(|&letter| counts[letter]);
        let mut bits = [0_u32; 32];
        (0..32).for_each(|rank| bits[rarest_first[rank]] = 1 << rank);
        let set = |word: &Letters| word.iter().fold(0, |set, l| set | bits[usize::from(l % 32)]);
        Self(candidates.iter().map(set).collect())
    }

    /// For each letter in turn, whether none, some or all of the members have it.
    fn signature(&self, set: &[u16]) -> u64 {
        let letters = set.iter().map(|&member| self.0[usize::from(member)]);
        let (some, all) = letters.fold((0, !0), |(some, all), own| (some | own, all & own));
        (0..32).rfold(0, |key, bit| key << 2 | u64::from((some >> bit & 1) + (all >> bit & 1)))
    }
}

/// `holders` has, for each candidate, the sets that hold it.
fn most_parts(table: &Table, holders: &[Bits]) -> Numbers {
    const TOGETHER: usize = 4;
    let is_held = |&member: &usize| holders[member].0 != NONE.0;
    let members: Vec<usize> = (0..holders.len()).filter(is_held).collect();
    let held: Vec<Bits> = members.iter().map(|&member| holders[member]).collect();
    let mut rows: Vec<Lane> = Vec::with_capacity(members.len());
    // For each reply to a guess, the sets that give it.
    let mut givers = Box::new([[NONE; 256]; TOGETHER]);
    let mut most = [NONE; 8];
    vectorised(
        #[inline(always)]
        || {
            for block in 0..table.pool.blocks.len() {
                let all = table.rows(block);
                rows.clear();
                rows.extend(members.iter().map(|&member| all[member]));
                for first in (0..LANES).step_by(TOGETHER) {
                    for (row, sets) in rows.iter().zip(&held) {
                        let sets = *sets;
                        for lane in 0..TOGETHER {
                            let givers =
                                &mut givers[lane][usize::from(row[(first + lane) % LANES])];
                            *givers = Bits(array::from_fn(|i| givers.0[i] | sets.0[i]));
                        }
                    }
                    for (lane, givers) in givers.iter_mut().enumerate() {
                        givers[255] = *holders.get(block * LANES + first + lane).unwrap_or(&NONE);
                        raise(&mut most, &take_count(givers));
                    }
                }
            }
        },
    );
    most
}

/// How many of the `rows` have each bit. Leaves them empty.
#[inline(always)]
fn take_count(rows: &mut [Bits; 256]) -> Numbers {
    let mut digits = [NONE; 8];
    let mut carries = [NONE; 32];
    for (eight, carry) in rows.as_chunks_mut::<8>().0.iter_mut().zip(&mut carries) {
        *carry = add_eight(&mut digits[..3], eight);
        *eight = [NONE; 8];
    }
    let mut last = [NONE; 4];
    for (eight, carry) in carries.as_chunks::<8>().0.iter().zip(&mut last) {
        *carry = add_eight(&mut digits[3..6], eight);
    }
    let (a, b) = (add(&mut digits[6], last[0], last[1]), add(&mut digits[6], last[2], last[3]));
    add(&mut digits[7], a, b);
    digits
}

#[inline(always)]
fn add_eight(digits: &mut [Bits], rows: &[Bits; 8]) -> Bits {
    let (a, b) = (add(&mut digits[0], rows[0], rows[1]), add(&mut digits[0], rows[2], rows[3]));
    let first = add(&mut digits[1], a, b);
    let (a, b) = (add(&mut digits[0], rows[4], rows[5]), add(&mut digits[0], rows[6], rows[7]));
    let second = add(&mut digits[1], a, b);
    add(&mut digits[2], first, second)
}

/// Adds two bits to a digit, and gives the carry.
#[inline(always)]
fn add(digit: &mut Bits, a: Bits, b: Bits) -> Bits {
    let mut carry = NONE;
    for i in 0..WORDS {
        let odd = a.0[i] ^ b.0[i];
        carry.0[i] = a.0[i] & b.0[i] | odd & digit.0[i];
        digit.0[i] ^= odd;
    }
    carry
}

/// Makes each of `most` the greater of itself and its match in `other`.
#[inline(always)]
fn raise(most: &mut Numbers, other: &Numbers) {
    let mut is_less = NONE;
    for (own, other) in most.iter().zip(other) {
        for i in 0..WORDS {
            let differs = own.0[i] ^ other.0[i];
            is_less.0[i] = differs & other.0[i] | !differs & is_less.0[i];
        }
    }
    for (own, other) in most.iter_mut().zip(other) {
        for i in 0..WORDS {
            own.0[i] ^= (own.0[i] ^ other.0[i]) & is_less.0[i];
        }
    }
}
