//! A quick estimate of every guess, from the sizes of the groups that it leaves.

use super::{
    histogram::Histogram,
    lanes::{Instructions, Letters, REPLIES, WIN},
    pool::Pool,
};

/// The guesses that perfect play is estimated to make over one game for each candidate.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Estimate {
    thousandths: u32,
}

impl Estimate {
    pub fn guesses(self) -> f64 {
        f64::from(self.thousandths) / 1000.0
    }
}

/// What a group of each size is taken to cost, in thousandths of a guess.
pub struct GroupCosts(Vec<u32>);

impl GroupCosts {
    /// The floor of 2n − 1 guesses, and an excess fitted to proved costs on the built-in list.
    pub fn up_to(size: usize) -> Self {
        let cost = |size: usize| {
            let n = size as f64;
            let excess = if size > 2 { n * (0.18 * n.ln() - 0.19) } else { 0.0 };
            ((2.0 * n - 1.0 + excess) * 1000.0) as u32
        };
        Self((0..=size).map(cost).collect())
    }

    /// A group whose words weigh `all` together is taken for one of equal words that each weigh as
    /// much as its `likeliest`. It must have fewer words than this was made for.
    pub fn weighted(&self, all: u32, likeliest: u32) -> u64 {
        let (size, rest) = ((all / likeliest) as usize, all % likeliest);
        let (below, above) = (u64::from(self.0[size]), u64::from(self.0[size + 1]));
        below * u64::from(likeliest) + (above - below) * u64::from(rest)
    }

    /// `histogram` must count as many candidates as this was made for.
    pub fn estimate(&self, histogram: &Histogram) -> Estimate {
        let groups = histogram[..REPLIES].iter().map(|&size| self.0[usize::from(size)]);
        let won = self.0[usize::from(histogram[usize::from(WIN)])];
        Estimate { thousandths: 1000 * (self.0.len() as u32 - 1) + groups.sum::<u32>() - won }
    }
}

/// Every guess of `pool`, the best first. Equals keep their order.
pub fn rank(
    pool: &Pool,
    candidates: &[Letters],
    instructions: Instructions,
) -> Vec<(Letters, Estimate)> {
    let costs = GroupCosts::up_to(candidates.len());
    let mut ranking = Vec::with_capacity(pool.words.len());
    pool.each_histogram(candidates, instructions, |word, histogram| {
        ranking.push((word, costs.estimate(histogram)));
    });
    ranking.sort_by_key(|&(_, estimate)| estimate);
    ranking
}
