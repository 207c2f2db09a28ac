//! The vector kernels: one answer against a block of guesses at a time.
//!
//! They are branch-free loops over fixed arrays of bytes, which the compiler turns into the vector
//! instructions that [`vectorised`] allows. They must be inlined into it to get them.

// Indexed loops with constant bounds are the form that vectorises reliably.
#![allow(clippy::needless_range_loop)]

pub const LANES: usize = 32;

/// How many replies there are, as the numbers that `Marks::code` gives.
pub const REPLIES: usize = 243;
pub const WIN: u8 = 242;

/// What each place's mark counts for in a reply's number.
pub const WEIGHTS: [u8; 5] = [81, 27, 9, 3, 1];

/// A five-letter word, in its [codes](super::codes::Codes). Each is from 1 to [`CODES`] - 1.
pub type Letters = [u8; 5];
pub const CODE_BITS: usize = 6;
pub const CODES: usize = 1 << CODE_BITS;

/// One byte for each guess of a block.
pub type Lane = [u8; LANES];

/// The first letters of [`LANES`] guesses, then their second letters, and so on.
pub type Block = [Lane; 5];

/// Runs `kernel`, which must be `#[inline(always)]`, with wasm SIMD.
#[cfg(target_arch = "wasm32")]
#[target_feature(enable = "simd128")]
pub fn vectorised<T>(kernel: impl FnOnce() -> T) -> T {
    kernel()
}

/// Runs `kernel`, which must be `#[inline(always)]`, with AVX2 where there is any. SSE2 and NEON
/// need no asking.
#[cfg(not(target_arch = "wasm32"))]
pub fn vectorised<T>(kernel: impl FnOnce() -> T) -> T {
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("avx2") {
        #[target_feature(enable = "avx2")]
        fn with_avx2<T>(kernel: impl FnOnce() -> T) -> T {
            kernel()
        }
        // SAFETY: the function needs only AVX2, which this processor was just seen to have.
        #[allow(unsafe_code)]
        return unsafe { with_avx2(kernel) };
    }
    kernel()
}

/// What a kernel is compiled to. `Scalar` is for the benchmark of what vectors gain.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Instructions {
    Vector,
    Scalar,
}

impl Instructions {
    /// `kernel` must be `#[inline(always)]`.
    pub fn run<T>(self, kernel: impl FnOnce() -> T) -> T {
        match self {
            Self::Vector => vectorised(kernel),
            Self::Scalar => kernel(),
        }
    }
}

/// All ones when `condition` holds, as a vector comparison gives it.
#[inline(always)]
fn mask(condition: bool) -> u8 {
    u8::from(condition).wrapping_neg()
}

/// The reply to `guess`, as `Marks::code` numbers it.
///
/// A letter that is no Hit is Present when the answer has more copies of it than are taken by the
/// guess's earlier copies and by its later Hits.
#[inline(always)]
pub fn reply(guess: Letters, answer: Letters) -> u8 {
    let mut code = 0_u8;
    for place in 0..5 {
        // Masks are -1, so adding one takes a copy away and subtracting one gives a copy.
        let mut spare = 0_u8;
        for other in 0..5 {
            let has_copy = mask(answer[other] == guess[place]);
            let is_copy = mask(guess[other] == guess[place]);
            if other < place {
                spare = spare.wrapping_sub(has_copy).wrapping_add(is_copy);
            } else if other > place {
                spare = spare.wrapping_sub(has_copy & !is_copy);
            }
        }
        let hit = mask(guess[place] == answer[place]) & (2 * WEIGHTS[place]);
        let present = mask(spare.cast_signed() > 0) & WEIGHTS[place];
        code = code.wrapping_add(hit.max(present));
    }
    code
}

/// The replies that `answer` gives to a block of guesses.
#[inline(always)]
pub fn replies(block: &Block, answer: Letters) -> Lane {
    let mut codes = [0; LANES];
    let [a, b, c, d, e] = block;
    for lane in 0..LANES {
        codes[lane] = reply([a[lane], b[lane], c[lane], d[lane], e[lane]], answer);
    }
    codes
}

/// Counts how many different replies each guess of a block gets.
pub struct PartCounter {
    pairs: [[Lane; 2]; Self::PAIRWISE / 2],
    seen: [Lane; 256],
}

impl PartCounter {
    /// Up to this many answers, comparing every pair in vectors beats a table filled byte by byte.
    const PAIRWISE: usize = 112;

    pub fn new() -> Self {
        Self { pairs: [[[0; LANES]; 2]; Self::PAIRWISE / 2], seen: [[0; LANES]; 256] }
    }

    /// The parts into which each guess splits `size` answers, where `row` gives an answer's
    /// replies. Gives up, with `None`, as soon as no guess can reach `wanted` parts.
    #[inline(always)]
    pub fn count(
        &mut self,
        size: usize,
        wanted: usize,
        row: impl Fn(usize) -> Lane,
    ) -> Option<Lane> {
        let mut parts = [0_u8; LANES];
        if size <= Self::PAIRWISE {
            // Two rows at a time keep the vector units busy. An odd last row is paired with itself.
            for pair in 0..size.div_ceil(2) {
                let (a, b) = (row(2 * pair), row((2 * pair + 1).min(size - 1)));
                let (mut a_repeats, mut b_repeats) = ([0_u8; LANES], [0_u8; LANES]);
                for [x, y] in &self.pairs[..pair] {
                    for lane in 0..LANES {
                        a_repeats[lane] |= mask(x[lane] == a[lane]) | mask(y[lane] == a[lane]);
                        b_repeats[lane] |= mask(x[lane] == b[lane]) | mask(y[lane] == b[lane]);
                    }
                }
                self.pairs[pair] = [a, b];
                for lane in 0..LANES {
                    let b_repeats = b_repeats[lane] | mask(a[lane] == b[lane]);
                    parts[lane] =
                        parts[lane].wrapping_sub(!a_repeats[lane]).wrapping_sub(!b_repeats);
                }
                if !any_reaches(&parts, wanted.saturating_sub(size.saturating_sub(2 * pair + 2))) {
                    return None;
                }
            }
            return Some(parts);
        }
        for index in 0..size {
            for (lane, code) in row(index).into_iter().enumerate() {
                self.seen[usize::from(code)][lane] = 1;
            }
        }
        for seen in &mut self.seen[..REPLIES] {
            for lane in 0..LANES {
                parts[lane] = parts[lane].wrapping_add(seen[lane]);
            }
            *seen = [0; LANES];
        }
        any_reaches(&parts, wanted).then_some(parts)
    }
}

#[inline(always)]
fn any_reaches(parts: &Lane, wanted: usize) -> bool {
    let Some(too_few) = wanted.min(256).checked_sub(1) else { return true };
    let mut excess = [0; LANES];
    for lane in 0..LANES {
        excess[lane] = parts[lane].saturating_sub(too_few as u8);
    }
    any_set(&excess)
}

/// Whether any byte is not zero.
///
/// This goes through integers on purpose. For wasm, LLVM 22 miscompiles the reduction of 32
/// booleans, losing half of the lanes; a browser test compares wasm's totals with native ones.
#[inline(always)]
pub fn any_set(lane: &Lane) -> bool {
    lane.as_chunks().0.iter().fold(0, |any, &bytes| any | u64::from_ne_bytes(bytes)) != 0
}
