//! The range of every number in a design. Fields and files are held to the same limits.

use super::{Corner, Design, Problem, Shape, Stone};
use crate::games::patio::{Length, Money, ReadError, Scale, Units};

/// The lengths allowed for one purpose.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Limit {
    pub least: Length,
    pub most: Length,
    pub scale: Scale,
}

impl Limit {
    pub const SIDE: Self = Self::site(Length::feet(2));
    pub const POSITION: Self = Self::site(Length::feet(-300));
    /// A notch or a cut-out.
    pub const OPENING: Self = Self::site(Length::inches(1));
    pub const PAVER: Self = Self::inches(1, 60);
    pub const CURB_LENGTH: Self = Self::inches(2, 120);
    pub const CURB_WIDTH: Self = Self::inches(1, 24);
    pub const JOINT: Self = Self::inches(0, 4);
    pub const KERF: Self = Self::inches(0, 1);
    pub const SHIFT: Self = Self::inches(-240, 240);
    /// A layer's depth, or the base's overhang.
    pub const LAYER: Self = Self::inches(0, 48);

    const fn site(least: Length) -> Self {
        Self { least, most: Length::feet(300), scale: Scale::Site }
    }

    const fn inches(least: i64, most: i64) -> Self {
        Self { least: Length::inches(least), most: Length::inches(most), scale: Scale::Stone }
    }

    /// Reads a typed length that must be within this limit.
    pub fn read(self, text: &str, units: Units) -> Result<Length, ReadError> {
        let length = match text.trim_start().strip_prefix(['-', '−', '–']) {
            Some(size) if self.least < Length::ZERO => {
                Length::ZERO - Length::read(size, units, self.scale)?
            }
            _ => Length::read(text, units, self.scale)?,
        };
        self.admit(length, units)
    }

    pub fn clamp(self, length: Length) -> Length {
        length.clamp(self.least, self.most)
    }

    fn admit(self, length: Length, units: Units) -> Result<Length, ReadError> {
        if length < self.least {
            Err(ReadError::Under(self.least.show(units, self.scale)))
        } else if length > self.most {
            Err(ReadError::Over(self.most.show(units, self.scale)))
        } else {
            Ok(length)
        }
    }
}

impl Design {
    pub const MOST_CORNERS: usize = 100;
    pub const MOST_CUTOUTS: usize = 20;
    pub const MOST_PIECES: usize = 250_000;

    /// Checks every number and count. What needs geometry is left to the engine.
    pub fn check_limits(&self) -> Result<(), Problem> {
        self.check_numbers()?;
        self.check_size()
    }

    /// The same, but a polygon may be too large or too small, as it is on the way to another.
    pub fn check_numbers(&self) -> Result<(), Problem> {
        self.check_shape()?;
        for cutout in &self.cutouts {
            self.check_point("a cut-out's position", Limit::POSITION, cutout.at)?;
            let size = Corner { x: cutout.across, y: cutout.down.unwrap_or(cutout.across) };
            self.check_point("a cut-out's size", Limit::OPENING, size)?;
        }
        self.check_point("the pattern's shift", Limit::SHIFT, self.laying.shift)?;
        let ground = &self.groundwork;
        for (what, limit, length) in [
            ("the paver's size", Limit::PAVER, self.paver.length),
            ("the paver's size", Limit::PAVER, self.paver.width),
            ("the curb's length", Limit::CURB_LENGTH, self.curb.length),
            ("the curb's width", Limit::CURB_WIDTH, self.curb.width),
            ("the joint", Limit::JOINT, self.joint),
            ("the kerf", Limit::KERF, self.kerf),
            ("the base", Limit::LAYER, ground.base),
            ("the extra base", Limit::LAYER, ground.extra_base),
            ("the overhang", Limit::LAYER, ground.overhang),
            ("the bedding sand", Limit::LAYER, ground.bedding),
            ("the paver's thickness", Limit::LAYER, ground.paver_thickness),
        ] {
            self.check_length(what, limit, length)?;
        }
        let loose = [ground.gravel_price, ground.bedding_price, ground.joint_sand_price];
        let mut prices = loose.iter().map(|price| price.amount);
        let sellable = |stone: Stone| {
            stone.price <= Money::MOST && (1..=Stone::LARGEST_PACK).contains(&stone.pack)
        };
        let priced = prices.all(|price| price <= Money::MOST);
        if priced && sellable(self.paver) && sellable(self.curb) {
            Ok(())
        } else {
            Err(Problem::PriceOrPack)
        }
    }

    fn check_shape(&self) -> Result<(), Problem> {
        let corners = self.shape.corners();
        let polygon = matches!(self.shape, Shape::Polygon(_));
        if polygon && !(3..=Self::MOST_CORNERS).contains(&corners.len())
            || self.edges.len() != self.shape.edge_count()
            || self.cutouts.len() > Self::MOST_CUTOUTS
        {
            return Err(Problem::Counts);
        }
        if let Shape::L { notch, .. } = self.shape {
            let size = Corner { x: notch.across, y: notch.down };
            self.check_point("the notch", Limit::OPENING, size)?;
        }
        if !polygon {
            return self.check_size();
        }
        corners
            .into_iter()
            .try_for_each(|at| self.check_point("a corner's position", Limit::POSITION, at))
    }

    fn check_size(&self) -> Result<(), Problem> {
        let size = match self.shape {
            Shape::Rectangle { width, length } | Shape::L { width, length, .. } => {
                Corner { x: length, y: width }
            }
            Shape::Circle { diameter } => Corner { x: diameter, y: diameter },
            Shape::Polygon(_) => {
                let (low, high) = self.shape.bounds();
                Corner { x: high.x - low.x, y: high.y - low.y }
            }
        };
        if size.x.min(size.y) < Limit::SIDE.least {
            return Err(Problem::TooSmall);
        }
        self.check_point("the patio's size", Limit::SIDE, size)
    }

    fn check_point(&self, what: &'static str, limit: Limit, point: Corner) -> Result<(), Problem> {
        self.check_length(what, limit, point.x)?;
        self.check_length(what, limit, point.y)
    }

    fn check_length(
        &self,
        what: &'static str,
        limit: Limit,
        length: Length,
    ) -> Result<(), Problem> {
        limit.admit(length, self.units).map(drop).map_err(|why| Problem::Range(what, why))
    }
}
