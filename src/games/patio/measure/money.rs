//! Money in cents.

use std::{fmt, iter::Sum, ops::Add};

use serde::{Deserialize, Serialize};

use super::{ReadError, number::read_fixed};

/// Whole cents.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Money(u64);

impl Money {
    pub const ZERO: Self = Self(0);
    /// The highest price of one thing, which keeps every total far from overflow.
    pub const MOST: Self = Self(10_000_000);

    pub const fn from_cents(cents: u64) -> Self {
        Self(cents)
    }

    pub const fn cents(self) -> u64 {
        self.0
    }

    pub const fn times(self, count: u64) -> Self {
        Self(self.0 * count)
    }

    /// Reads a price: `3.90`, `3,90` or `$3.90`.
    pub fn read(text: &str) -> Result<Self, ReadError> {
        let number = text.trim().trim_matches('$').trim();
        let price = Self(read_fixed(number, 2, "a price such as 3.90")?);
        if price > Self::MOST { Err(ReadError::Over(Self::MOST.to_string())) } else { Ok(price) }
    }

    /// `3.90`, without the currency sign.
    pub fn plain(self) -> String {
        format!("{}.{:02}", self.0 / 100, self.0 % 100)
    }
}

impl fmt::Display for Money {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "${}", self.plain())
    }
}

impl Add for Money {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl Sum for Money {
    fn sum<I: Iterator<Item = Self>>(amounts: I) -> Self {
        amounts.fold(Self::ZERO, Add::add)
    }
}
