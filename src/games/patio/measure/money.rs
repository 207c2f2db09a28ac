//! Money in cents, and percentages of it.

use std::{fmt, iter::Sum, ops::Add};

use serde::{Deserialize, Serialize};

use super::{ReadError, decimal, number::read_fixed};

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

/// From 0% to 100%, in thousandths of a percent.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "u64")]
pub struct Percent(u64);

impl Percent {
    const ALL: u64 = 100_000;

    pub const fn whole(percent: u64) -> Self {
        Self::thousandths(percent * 1000)
    }

    pub(in crate::games::patio) const fn thousandths(count: u64) -> Self {
        assert!(count <= Self::ALL);
        Self(count)
    }

    /// Reads `13`, `9.975` or `13%`.
    pub fn read(text: &str) -> Result<Self, ReadError> {
        let number = text.trim().trim_end_matches('%').trim();
        let rate = read_fixed(number, 3, "a percentage such as 13 or 9.975")?;
        Self::try_from(rate).map_err(|_| ReadError::Over("100%".into()))
    }

    /// Rounded half up to the cent.
    pub fn of(self, amount: Money) -> Money {
        Money((amount.0 * self.0 + Self::ALL / 2) / Self::ALL)
    }

    /// Rounded up to a whole thing.
    pub fn of_count(self, count: u64) -> u64 {
        (count * self.0).div_ceil(Self::ALL)
    }

    /// From 0 to 1.
    pub fn share(self) -> f64 {
        self.0 as f64 / Self::ALL as f64
    }
}

impl TryFrom<u64> for Percent {
    type Error = &'static str;

    fn try_from(rate: u64) -> Result<Self, Self::Error> {
        if rate <= Self::ALL { Ok(Self(rate)) } else { Err("a percentage is over 100") }
    }
}

impl fmt::Display for Percent {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}%", decimal(self.0, 3))
    }
}
