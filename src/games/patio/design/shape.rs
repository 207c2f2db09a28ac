//! Outlines and cut-outs. Length runs to the right, as x, and width runs down, as y.

use serde::{Deserialize, Serialize};

use crate::games::patio::Length;

/// A point of the plan, measured from its top left.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Corner {
    pub x: Length,
    pub y: Length,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Shape {
    Rectangle { width: Length, length: Length },
    L { width: Length, length: Length, notch: Notch },
    Circle { diameter: Length },
    Polygon(Vec<Corner>),
}

/// The corner that an L lacks.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Notch {
    pub across: Length,
    pub down: Length,
    pub left: bool,
    pub top: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ShapeKind {
    Rectangle,
    L,
    Circle,
    Polygon,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Edge {
    Curb,
    /// No curb, but the base still reaches past the paving.
    Open,
    /// No curb and no overhang, and water drains away from it.
    House,
}

/// A place left unpaved, such as a tree or a step.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cutout {
    /// The centre of a round one; the top left of a rectangular one.
    pub at: Corner,
    /// The diameter of a round one.
    pub across: Length,
    /// `None` when it is round.
    pub down: Option<Length>,
    pub curb: bool,
}

impl ShapeKind {
    pub const ALL: [Self; 4] = [Self::Rectangle, Self::L, Self::Circle, Self::Polygon];

    pub fn name(self) -> &'static str {
        match self {
            Self::Rectangle => "Rectangle",
            Self::L => "L shape",
            Self::Circle => "Circle",
            Self::Polygon => "Polygon",
        }
    }
}

impl Shape {
    pub fn kind(&self) -> ShapeKind {
        match self {
            Self::Rectangle { .. } => ShapeKind::Rectangle,
            Self::L { .. } => ShapeKind::L,
            Self::Circle { .. } => ShapeKind::Circle,
            Self::Polygon(_) => ShapeKind::Polygon,
        }
    }

    /// In order round the outline. A circle has none.
    pub fn corners(&self) -> Vec<Corner> {
        let zero = Length::ZERO;
        match *self {
            Self::Rectangle { width, length } => {
                let corners = [(zero, zero), (length, zero), (length, width), (zero, width)];
                corners.map(|(x, y)| Corner { x, y }).to_vec()
            }
            Self::L { width, length, notch } => {
                let (x, y) = (length - notch.across, width - notch.down);
                let mirrored = |(x, y)| Corner {
                    x: if notch.left { length - x } else { x },
                    y: if notch.top { width - y } else { y },
                };
                [(zero, zero), (length, zero), (length, y), (x, y), (x, width), (zero, width)]
                    .map(mirrored)
                    .to_vec()
            }
            Self::Circle { .. } => Vec::new(),
            Self::Polygon(ref corners) => corners.clone(),
        }
    }

    /// The top left and bottom right of the box round the outline.
    pub fn bounds(&self) -> (Corner, Corner) {
        if let Self::Circle { diameter } = *self {
            return (Corner::default(), Corner { x: diameter, y: diameter });
        }
        let corners = self.corners();
        let first = corners.first().copied().unwrap_or_default();
        corners.iter().fold((first, first), |(low, high), corner| {
            (
                Corner { x: low.x.min(corner.x), y: low.y.min(corner.y) },
                Corner { x: high.x.max(corner.x), y: high.y.max(corner.y) },
            )
        })
    }

    pub fn edge_count(&self) -> usize {
        self.corners().len().max(1)
    }

    /// `Top edge` on a rectangle; `Edge A–B` on a shape whose corners need letters.
    pub fn edge_name(&self, index: usize) -> String {
        match self {
            Self::Rectangle { .. } => {
                ["Top", "Right", "Bottom", "Left"][index % 4].to_owned() + " edge"
            }
            Self::Circle { .. } => "Edge".to_owned(),
            _ => {
                let next = (index + 1) % self.edge_count();
                format!("Edge {}–{}", corner_name(index), corner_name(next))
            }
        }
    }
}

impl Cutout {
    pub fn centre(&self) -> Corner {
        match self.down {
            None => self.at,
            Some(down) => Corner { x: self.at.x + self.across.half(), y: self.at.y + down.half() },
        }
    }
}

/// A to Z, then AA, AB and so on. Corners take letters because cuts take numbers.
pub fn corner_name(index: usize) -> String {
    let first = if index < 26 { String::new() } else { corner_name(index / 26 - 1) };
    format!("{first}{}", char::from(b'A' + (index % 26) as u8))
}
