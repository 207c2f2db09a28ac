//! Everything that the user decides about a patio.

mod edit;
mod handle;
mod limits;
mod materials;
mod problem;
mod project;
mod shape;

pub use handle::Handle;
pub use limits::Limit;
pub use materials::{CURB_PRESETS, Fall, Groundwork, PAVER_PRESETS, Preset, Stone, VolumePrice};
pub use problem::Problem;
pub use project::Project;
use serde::{Deserialize, Serialize};
pub use shape::{Corner, Cutout, Edge, Notch, Shape, ShapeKind, corner_name};

use super::{Length, Percent, Province, Scale, Tax, Units};

/// A patio as asked for. It may be impossible: laying it gives a plan or a [`Problem`].
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Design {
    pub shape: Shape,
    /// One for each edge of the shape, starting with that from corner A to B. A circle has one.
    pub edges: Vec<Edge>,
    pub cutouts: Vec<Cutout>,
    pub paver: Stone,
    pub curb: Stone,
    pub joint: Length,
    pub laying: Laying,
    pub reuse_offcuts: bool,
    pub kerf: Length,
    /// A piece with less than this share of its stone's face is a sliver.
    pub sliver: Percent,
    pub spares: Percent,
    pub groundwork: Groundwork,
    pub tax: Tax,
    pub units: Units,
}

/// Where the stones fall. "Improve layout" changes all of this but the pattern.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Laying {
    pub pattern: Pattern,
    /// The pattern is given a quarter turn.
    pub turned: bool,
    /// How far the pattern is moved from its start at the top left of the paving.
    pub shift: Corner,
    /// A curb row that would end on a sliver starts with a cut piece instead.
    pub balance_curbs: bool,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Pattern {
    #[default]
    Stack,
    Running,
    Herringbone90,
    Herringbone45,
    Basketweave,
}

impl Pattern {
    pub const ALL: [Self; 5] =
        [Self::Stack, Self::Running, Self::Herringbone90, Self::Herringbone45, Self::Basketweave];

    pub fn name(self) -> &'static str {
        match self {
            Self::Stack => "Stack bond",
            Self::Running => "Running bond",
            Self::Herringbone90 => "Herringbone 90°",
            Self::Herringbone45 => "Herringbone 45°",
            Self::Basketweave => "Basketweave",
        }
    }
}

impl Design {
    /// `8 in × 4 in`, in the design's units.
    pub fn size_of(&self, stone: &Stone) -> String {
        let show = |side: Length| side.show(self.units, Scale::Stone);
        format!("{} × {}", show(stone.length), show(stone.width))
    }

    /// The two-field calculator: a rectangle with every option at its default.
    pub fn rectangle(width: Length, length: Length) -> Self {
        Self {
            shape: Shape::Rectangle { width, length },
            edges: vec![Edge::Curb; 4],
            cutouts: Vec::new(),
            paver: Stone::PAVER,
            curb: Stone::CURB,
            joint: Length::ZERO,
            laying: Laying::default(),
            reuse_offcuts: false,
            kerf: Length::mils(125),
            sliver: Percent::thousandths(33_333),
            spares: Percent::whole(0),
            groundwork: Groundwork::default(),
            tax: Tax::Canada(Province::ONTARIO),
            units: Units::Imperial,
        }
    }

    /// The overall width and length, or the diameter.
    pub fn size_in_words(&self) -> String {
        let (low, high) = self.shape.bounds();
        let show = |length: Length| length.show(self.units, Scale::Site);
        match self.shape {
            Shape::Circle { diameter } => format!("{} across", show(diameter)),
            _ => format!("{} × {}", show(high.y - low.y), show(high.x - low.x)),
        }
    }
}

impl Default for Design {
    fn default() -> Self {
        Self::rectangle(Length::feet(10), Length::feet(12))
    }
}
