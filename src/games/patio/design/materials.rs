//! What is bought: stones, and what lies under them.

use serde::{Deserialize, Serialize};

use crate::games::patio::{Length, Money, Percent, Units};

/// A paver or a curb, as seen from above.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stone {
    pub length: Length,
    pub width: Length,
    /// Of one stone.
    pub price: Money,
    /// Stones are sold in multiples of this.
    pub pack: u32,
}

impl Stone {
    pub const PAVER: Self = Self::single(&PAVER_PRESETS[0], Money::from_cents(390));
    pub const CURB: Self = Self::single(&CURB_PRESETS[0], Money::from_cents(248));
    pub const LARGEST_PACK: u32 = 10_000;

    const fn single(size: &Preset, price: Money) -> Self {
        Self { length: size.length, width: size.width, price, pack: 1 }
    }
}

/// A common size of stone.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Preset {
    pub name: &'static str,
    pub length: Length,
    pub width: Length,
    /// The joint that goes with a paver of this size.
    pub joint: Length,
}

impl Preset {
    const fn mils(name: &'static str, length: i64, width: i64, joint: i64) -> Self {
        let (length, width) = (Length::mils(length), Length::mils(width));
        Self { name, length, width, joint: Length::mils(joint) }
    }

    const fn millimetres(name: &'static str, length: i64, width: i64, joint: i64) -> Self {
        let (length, width) = (Length::millimetres(length), Length::millimetres(width));
        Self { name, length, width, joint: Length::millimetres(joint) }
    }

    pub fn is_size_of(&self, stone: &Stone) -> bool {
        (self.length, self.width) == (stone.length, stone.width)
    }
}

pub const PAVER_PRESETS: [Preset; 11] = [
    Preset::mils("Square, 7 3/4 × 7 3/4 in", 7_750, 7_750, 0),
    Preset::mils("Brick, 8 × 4 in", 8_000, 4_000, 0),
    Preset::mils("Holland, 7 7/8 × 3 7/8 in", 7_875, 3_875, 125),
    Preset::mils("Cobble, 6 × 6 in", 6_000, 6_000, 125),
    Preset::mils("Cobble, 9 × 6 in", 9_000, 6_000, 125),
    Preset::mils("Slab, 12 × 12 in", 12_000, 12_000, 125),
    Preset::mils("Slab, 16 × 16 in", 16_000, 16_000, 250),
    Preset::mils("Slab, 24 × 24 in", 24_000, 24_000, 250),
    Preset::millimetres("Block, 200 × 100 mm", 200, 100, 3),
    Preset::millimetres("Slab, 400 × 400 mm", 400, 400, 5),
    Preset::millimetres("Slab, 600 × 300 mm", 600, 300, 3),
];

pub const CURB_PRESETS: [Preset; 5] = [
    Preset::mils("Curb, 11.8 × 4.3 in", 11_800, 4_300, 0),
    Preset::mils("Brick, 8 × 4 in", 8_000, 4_000, 0),
    Preset::mils("Edger, 24 × 2 in", 24_000, 2_000, 0),
    Preset::millimetres("Block, 200 × 100 mm", 200, 100, 0),
    Preset::millimetres("Edging, 915 × 50 mm", 915, 50, 0),
];

/// The assumptions behind the loose materials. Their prices start at nothing, so that the total
/// is that of the stones until the user gives some.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Groundwork {
    pub base: Length,
    /// More base, for wet or frosty ground.
    pub extra_base: Length,
    pub overhang: Length,
    pub compaction: Percent,
    pub bedding: Length,
    pub paver_thickness: Length,
    pub slope: Percent,
    pub fall: Fall,
    pub gravel_price: VolumePrice,
    pub bedding_price: VolumePrice,
    pub joint_sand_price: VolumePrice,
}

impl Default for Groundwork {
    fn default() -> Self {
        Self {
            base: Length::inches(4),
            extra_base: Length::ZERO,
            overhang: Length::inches(6),
            compaction: Percent::whole(15),
            bedding: Length::inches(1),
            paver_thickness: Length::mils(2_375),
            slope: Percent::whole(2),
            fall: Fall::FromHouse,
            gravel_price: VolumePrice::default(),
            bedding_price: VolumePrice::default(),
            joint_sand_price: VolumePrice::default(),
        }
    }
}

/// Which way water runs off.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Fall {
    /// Away from the longest house edge; without one, as [`Fall::Down`].
    FromHouse,
    Down,
    Across,
}

/// The price of a cubic yard or a cubic metre. It keeps the unit that it was typed in, so that
/// switching units cannot change a total.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct VolumePrice {
    pub amount: Money,
    pub per: Units,
}

impl VolumePrice {
    /// The cost of a volume in cubic metres, for the quantity that the shopping list shows.
    pub fn of(self, volume: f64) -> Money {
        Money::from_cents((self.amount.cents() * self.per.bulk_hundredths(volume) + 50) / 100)
    }

    pub fn in_units(self, units: Units) -> Money {
        let cents = self.amount.cents() as f64 * units.bulk_volume() / self.per.bulk_volume();
        Money::from_cents(cents.round() as u64)
    }
}

impl Units {
    /// A volume in cubic metres, rounded up to hundredths of the unit that it is sold in.
    pub fn bulk_hundredths(self, volume: f64) -> u64 {
        // The allowance keeps a float's last digit from adding a hundredth.
        (volume / self.bulk_volume() * 100.0 - 1e-6).ceil() as u64
    }

    /// The unit in which loose materials are sold, in cubic metres.
    fn bulk_volume(self) -> f64 {
        match self {
            Self::Imperial => 0.764_554_857_984,
            Self::Metric => 1.0,
        }
    }

    pub fn bulk_name(self) -> &'static str {
        match self {
            Self::Imperial => "yd³",
            Self::Metric => "m³",
        }
    }
}
