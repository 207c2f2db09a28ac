//! Pavers, curbs, borders and mixed sets.

use serde::{Deserialize, Serialize};

use crate::games::patio::{Length, Money, geometry::Point};

/// A stone, as seen from above.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stone {
    pub length: Length,
    pub width: Length,
    /// Of one stone.
    pub price: Money,
    /// Stones are sold in multiples of this. In a mixed set, it is this size's part of the mix.
    pub pack: u32,
}

impl Stone {
    pub const PAVER: Self = Self::single(7_750, 7_750, 390);
    pub const CURB: Self = Self::single(11_800, 4_300, 248);
    pub const LARGEST_PACK: u32 = 10_000;

    const fn single(length_mils: i64, width_mils: i64, cents: u64) -> Self {
        let (length, width) = (Length::mils(length_mils), Length::mils(width_mils));
        Self { length, width, price: Money::from_cents(cents), pack: 1 }
    }

    /// Its longer side, then its shorter, whichever way they were typed.
    pub fn sides(&self) -> (Length, Length) {
        (self.length.max(self.width), self.length.min(self.width))
    }

    /// The same, for geometry: `x` is the longer side.
    pub(in crate::games::patio) fn size(&self) -> Point {
        let (long, short) = self.sides();
        Point::new(long.float(), short.float())
    }

    /// Long enough for its end to meet the side of the next, as in herringbone.
    pub(in crate::games::patio) fn is_oblong(&self) -> bool {
        self.size().x >= self.size().y * 1.5
    }
}

/// Courses of another stone, inside the curbs.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Border {
    pub stone: Stone,
    pub courses: u32,
    /// Soldiers stand side by side, across the border. Sailors lie end to end, along it.
    pub is_soldier: bool,
    pub along_house: bool,
    pub round_cutouts: bool,
}

impl Border {
    pub const MOST_COURSES: u32 = 5;

    /// A stone's size along the border, and across it.
    pub fn footprint(&self) -> (Length, Length) {
        let (long, short) = self.stone.sides();
        if self.is_soldier { (short, long) } else { (long, short) }
    }

    /// All of its courses, each with a joint.
    pub fn width(&self, joint: Length) -> Length {
        Length::from_nanometres((self.footprint().1 + joint).nanometres() * i64::from(self.courses))
    }
}

/// Pavers of several sizes that are laid together.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mix {
    pub sizes: Vec<Stone>,
    /// Otherwise a small group of stones repeats.
    pub is_random: bool,
    /// Otherwise each size is bought by the piece, at its own price.
    pub in_packs: bool,
    pub pack_price: Money,
}

impl Mix {
    pub const FEWEST_SIZES: usize = 2;
    pub const MOST_SIZES: usize = 6;

    /// Adds a size made from the sides that the set has, so that it shares their module.
    pub fn add_size(&mut self, most: Length) {
        let Some(&first) = self.sizes.first().filter(|_| self.sizes.len() < Self::MOST_SIZES)
        else {
            return;
        };
        let lengths = self.sizes.iter().flat_map(|stone| [stone.length, stone.width]);
        let pairs = lengths.clone().flat_map(|a| lengths.clone().map(move |b| (a, b)));
        let is_new = |pair: &(Length, Length)| self.sizes.iter().all(|it| it.sides() != *pair);
        let pair = pairs.filter(|(a, b)| a >= b).find(is_new);
        let (length, width) =
            pair.unwrap_or(((first.length + first.length).min(most), first.width));
        self.sizes.push(Stone { length, width, price: Money::ZERO, ..first });
    }

    pub fn remove_size(&mut self, index: usize) {
        if index < self.sizes.len() && self.sizes.len() > Self::FEWEST_SIZES {
            self.sizes.remove(index);
        }
    }
}
