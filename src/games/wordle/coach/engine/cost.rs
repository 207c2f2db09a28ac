//! What perfect play minimises.

use std::{
    iter::Sum,
    ops::{Add, Sub},
};

/// The games lost and the guesses made, over one game for each candidate. Fewer losses beat any
/// number of guesses. A lost game counts as one guess more than its rounds.
///
/// Both counts share one integer, so that costs add and compare as numbers.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cost(i64);

impl Cost {
    /// The least cost that includes a loss.
    pub const ONE_LOSS: Self = Self::new(1, 0);
    /// More than any position costs.
    pub const UNBOUNDED: Self = Self(i64::MAX / 2);
    pub(super) const ONE_GUESS: Self = Self::new(0, 1);

    pub const fn new(losses: usize, guesses: usize) -> Self {
        Self(((losses as i64) << 32) + guesses as i64)
    }

    pub fn losses(self) -> u32 {
        (self.0 >> 32) as u32
    }

    pub fn guesses(self) -> u32 {
        self.0 as u32
    }

    /// The least that `size` candidates can cost: one is guessed at once, and the others next.
    /// It is exact for up to two candidates, and for up to one round.
    pub(super) fn floor(size: usize, rounds: usize) -> Self {
        match rounds {
            0 => Self::new(size, size),
            1 => Self::new(size - 1, 2 * size - 1),
            _ => Self::new(0, 2 * size - 1),
        }
    }

    /// The least that a guess with `parts` different replies can cost: this guess, and the floor
    /// of each part. `may_win` says that it is a candidate. It is exact for two rounds.
    pub(super) fn floor_of_split(size: usize, parts: usize, may_win: bool, rounds: usize) -> Self {
        let losses = if rounds == 2 { size - parts } else { 0 };
        Self::new(losses, 3 * size - parts - usize::from(may_win))
    }

    /// The fewest parts with which a guess that is no candidate might cost less than `self`.
    /// A guess with one part tells nothing, and is never worth a round.
    pub(super) fn parts_to_beat(self, size: usize, rounds: usize) -> usize {
        let beats = |&parts: &usize| Self::floor_of_split(size, parts, false, rounds) < self;
        (2..=size).rev().take_while(beats).last().unwrap_or(size + 1)
    }
}

impl Add for Cost {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl Sub for Cost {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0)
    }
}

impl Sum for Cost {
    fn sum<I: Iterator<Item = Self>>(costs: I) -> Self {
        costs.fold(Self(0), Add::add)
    }
}
