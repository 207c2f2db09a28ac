//! The points of a design that can be moved on the plan.

use super::{Corner, Design, Limit, Shape, corner_name, edit::on_plan};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Handle {
    /// The bottom right of a rectangle or an L, or the right of a circle.
    Size,
    /// The inside corner of an L.
    Notch,
    Corner(usize),
    Cutout(usize),
}

impl Handle {
    pub fn name(self) -> String {
        match self {
            Self::Size => "Resize the patio".to_owned(),
            Self::Notch => "Move the inside corner".to_owned(),
            Self::Corner(index) => format!("Move corner {}", corner_name(index)),
            Self::Cutout(index) => format!("Move cut-out {}", index + 1),
        }
    }
}

impl Design {
    pub fn handles(&self) -> Vec<(Handle, Corner)> {
        let (corners, (_, far)) = (self.shape.corners(), self.shape.bounds());
        let mut handles = match self.shape {
            Shape::Rectangle { .. } => vec![(Handle::Size, far)],
            Shape::L { .. } => vec![(Handle::Size, far), (Handle::Notch, corners[3])],
            Shape::Circle { .. } => vec![(Handle::Size, Corner { y: far.y.half(), ..far })],
            Shape::Polygon(_) => (0..).map(Handle::Corner).zip(corners).collect(),
        };
        handles.extend((0..).map(Handle::Cutout).zip(self.cutouts.iter().map(|cutout| cutout.at)));
        handles
    }

    /// Moves a handle as near to `to` as the limits allow.
    pub fn move_handle(&mut self, handle: Handle, to: Corner) {
        match (handle, &mut self.shape) {
            (Handle::Size, Shape::Rectangle { width, length } | Shape::L { width, length, .. }) => {
                (*length, *width) = (Limit::SIDE.clamp(to.x), Limit::SIDE.clamp(to.y));
            }
            (Handle::Size, Shape::Circle { diameter }) => *diameter = Limit::SIDE.clamp(to.x),
            (Handle::Notch, Shape::L { width, length, notch }) => {
                notch.across = Limit::OPENING.clamp(if notch.left { to.x } else { *length - to.x });
                notch.down = Limit::OPENING.clamp(if notch.top { to.y } else { *width - to.y });
            }
            (Handle::Corner(index), Shape::Polygon(corners)) if index < corners.len() => {
                corners[index] = on_plan(to);
            }
            (Handle::Cutout(index), _) if index < self.cutouts.len() => {
                self.cutouts[index].at = on_plan(to);
            }
            _ => {}
        }
    }
}
