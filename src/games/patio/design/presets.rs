//! Common sizes of stone. None has a price: that is the supplier's to give.

use super::{Border, Design, Mix, Pattern, Stone};
use crate::games::patio::{Length, Money, Units};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Preset {
    pub name: &'static str,
    pub length: Length,
    pub width: Length,
    /// The joint and the thickness that go with a paver of this size.
    pub joint: Length,
    pub thickness: Length,
}

impl Preset {
    const fn mils(name: &'static str, length: i64, width: i64, joint: i64) -> Self {
        let (length, width) = (Length::mils(length), Length::mils(width));
        Self { name, length, width, joint: Length::mils(joint), thickness: Length::mils(2_375) }
    }

    const fn mm(name: &'static str, [length, width, joint, thickness]: [i64; 4]) -> Self {
        let (length, width) = (Length::millimetres(length), Length::millimetres(width));
        let (joint, thickness) = (Length::millimetres(joint), Length::millimetres(thickness));
        Self { name, length, width, joint, thickness }
    }

    pub fn is_size_of(&self, stone: &Stone) -> bool {
        (self.length, self.width) == (stone.length, stone.width)
    }

    /// Another size is another product, so the price and the pack of the last do not carry over.
    pub fn apply_to(&self, stone: &mut Stone) {
        if !self.is_size_of(stone) {
            *stone = self.stone();
        }
    }

    pub(super) fn stone(&self) -> Stone {
        Stone { length: self.length, width: self.width, price: Money::ZERO, pack: 1 }
    }
}

pub const PAVER_PRESETS: [Preset; 14] = [
    Preset::mils("Square, 7 3/4 × 7 3/4 in", 7_750, 7_750, 0),
    Preset::mils("Brick, 8 × 4 in", 8_000, 4_000, 0),
    Preset::mils("Holland, 7 7/8 × 3 7/8 in", 7_875, 3_875, 125),
    Preset::mils("Cobble, 6 × 6 in", 6_000, 6_000, 125),
    Preset::mils("Cobble, 9 × 6 in", 9_000, 6_000, 125),
    Preset::mils("Slab, 12 × 12 in", 12_000, 12_000, 125),
    Preset::mils("Slab, 16 × 16 in", 16_000, 16_000, 250),
    Preset::mils("Slab, 24 × 24 in", 24_000, 24_000, 250),
    Preset::mm("Block, 200 × 100 mm", [200, 100, 3, 50]),
    Preset::mm("Slab, 400 × 400 mm", [400, 400, 5, 40]),
    Preset::mm("Slab, 450 × 450 mm", [450, 450, 10, 35]),
    Preset::mm("Slab, 600 × 300 mm", [600, 300, 3, 40]),
    Preset::mm("Slab, 600 × 600 mm", [600, 600, 10, 35]),
    Preset::mm("Slab, 900 × 600 mm", [900, 600, 10, 35]),
];

pub const CURB_PRESETS: [Preset; 5] = [
    Preset::mils("Curb, 11.8 × 4.3 in", 11_800, 4_300, 0),
    Preset::mils("Brick, 8 × 4 in", 8_000, 4_000, 0),
    Preset::mils("Edger, 24 × 2 in", 24_000, 2_000, 0),
    Preset::mm("Block, 200 × 100 mm", [200, 100, 0, 0]),
    Preset::mm("Edging, 915 × 50 mm", [915, 50, 0, 0]),
];

pub const BORDER_PRESETS: [Preset; 5] = [
    PAVER_PRESETS[2],
    PAVER_PRESETS[1],
    PAVER_PRESETS[4],
    PAVER_PRESETS[8],
    Preset::mm("Sett, 100 × 100 mm", [100, 100, 10, 50]),
];

/// The sizes of a mixed set, and a usual mix of them.
#[derive(Debug, PartialEq, Eq)]
pub struct MixPreset {
    pub name: &'static str,
    /// Each one's length and width, in `unit`, and how many a pack holds.
    sizes: &'static [[u16; 3]],
    unit: Length,
    joint: Length,
    thickness: Length,
}

impl MixPreset {
    const fn half_inches(name: &'static str, sizes: &'static [[u16; 3]]) -> Self {
        let (unit, joint) = (Length::mils(500), Length::mils(125));
        Self { name, sizes, unit, joint, thickness: Length::mils(2_375) }
    }

    const fn mm(name: &'static str, sizes: &'static [[u16; 3]], thickness: i64) -> Self {
        let (unit, joint) = (Length::millimetres(1), Length::millimetres(10));
        Self { name, sizes, unit, joint, thickness: Length::millimetres(thickness) }
    }

    fn stones(&self) -> impl Iterator<Item = Stone> {
        let side = |count: u16| Length::from_nanometres(self.unit.nanometres() * i64::from(count));
        self.sizes.iter().map(move |&[length, width, pack]| Stone {
            length: side(length),
            width: side(width),
            price: Money::ZERO,
            pack: pack.into(),
        })
    }

    pub fn has_sizes_of(&self, mix: &Mix) -> bool {
        self.stones().map(|it| it.sides()).eq(mix.sizes.iter().map(Stone::sides))
    }
}

pub const MIX_PRESETS: [MixPreset; 6] = [
    MixPreset::half_inches("Three slabs, 13 in wide", &[[39, 26, 22], [26, 26, 44], [26, 13, 44]]),
    MixPreset::half_inches("Three slabs, 16 in wide", &[[48, 32, 16], [32, 32, 16], [32, 16, 16]]),
    MixPreset::half_inches(
        "Three cobbles, 6 in wide",
        &[[18, 12, 120], [12, 12, 160], [12, 6, 120]],
    ),
    MixPreset::mm(
        "Four slabs, 900 × 600 to 290 × 290 mm",
        &[[900, 600, 16], [600, 600, 16], [600, 290, 16], [290, 290, 12]],
        22,
    ),
    MixPreset::mm(
        "Three slabs, 600 × 600 to 300 × 300 mm",
        &[[600, 600, 16], [600, 300, 16], [300, 300, 16]],
        35,
    ),
    MixPreset::mm(
        "Three slabs, 600 × 450 to 450 × 300 mm",
        &[[600, 450, 12], [450, 450, 12], [450, 300, 12]],
        35,
    ),
];

impl Design {
    /// Takes a preset's size, and the joint and the thickness that go with it.
    pub fn use_paver(&mut self, preset: &Preset) {
        preset.apply_to(&mut self.paver);
        (self.mix, self.joint) = (None, preset.joint);
        self.groundwork.paver_thickness = preset.thickness;
    }

    /// The usual brick of the design's units, if its paver is too square for its pattern.
    pub fn brick_for_pattern(&self) -> Option<&'static Preset> {
        let takes_any = matches!(self.laying.pattern, Pattern::Stack | Pattern::Running);
        (!takes_any && self.mix.is_none() && !self.paver.is_oblong())
            .then(|| &PAVER_PRESETS[if self.units == Units::Metric { 8 } else { 1 }])
    }

    pub fn use_mix(&mut self, preset: &MixPreset) {
        let (is_random, in_packs) =
            self.mix.as_ref().map_or((true, true), |mix| (mix.is_random, mix.in_packs));
        let sizes = preset.stones().collect();
        self.mix = Some(Mix { sizes, is_random, in_packs, pack_price: Money::ZERO });
        (self.joint, self.groundwork.paver_thickness) = (preset.joint, preset.thickness);
    }

    /// Changes to the usual mixed set of the design's units, or back to its one paver.
    pub fn set_mixed(&mut self, is_mixed: bool) {
        match PAVER_PRESETS.iter().find(|preset| preset.is_size_of(&self.paver)) {
            _ if is_mixed => {
                self.use_mix(&MIX_PRESETS[3 * usize::from(self.units == Units::Metric)])
            }
            Some(preset) => self.use_paver(preset),
            None => self.mix = None,
        }
    }

    pub fn set_border(&mut self, on: bool) {
        let stone = BORDER_PRESETS[3 * usize::from(self.units == Units::Metric)].stone();
        let border =
            Border { stone, courses: 1, is_soldier: true, along_house: true, round_cutouts: true };
        self.border = on.then_some(border);
    }
}
