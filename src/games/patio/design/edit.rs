//! Edits that change several parts of a design together.

use super::{Corner, Cutout, Design, Edge, Limit, Notch, Preset, Shape, ShapeKind};
use crate::games::patio::Length;

impl Design {
    /// Changes to another kind of shape of the same overall size. A polygon starts from the
    /// present corners, so any rectangle or L can be edited freely.
    pub fn set_shape(&mut self, kind: ShapeKind) {
        if kind == self.shape.kind() {
            return;
        }
        let (low, high) = self.shape.bounds();
        let (width, length) =
            (Limit::SIDE.clamp(high.y - low.y), Limit::SIDE.clamp(high.x - low.x));
        let half = |side: Length| side.half().rounded_to(self.units.grid_step());
        let notch = Notch { across: half(length), down: half(width), left: false, top: false };
        let rectangle = Shape::Rectangle { width, length };
        self.shape = match (kind, &self.shape) {
            (ShapeKind::Rectangle, _) => rectangle,
            (ShapeKind::L, _) => Shape::L { width, length, notch },
            (ShapeKind::Circle, _) => Shape::Circle { diameter: width.max(length) },
            (ShapeKind::Polygon, Shape::Circle { .. }) => Shape::Polygon(rectangle.corners()),
            (ShapeKind::Polygon, shape) => Shape::Polygon(shape.corners()),
        };
        if self.edges.len() != self.shape.edge_count() {
            self.edges = vec![Edge::Curb; self.shape.edge_count()];
        }
    }

    /// Puts a new corner in the middle of a polygon's edge.
    pub fn split_edge(&mut self, index: usize) {
        if let Shape::Polygon(corners) = &mut self.shape
            && index < corners.len()
            && corners.len() < Self::MOST_CORNERS
        {
            let (from, to) = (corners[index], corners[(index + 1) % corners.len()]);
            corners.insert(index + 1, from.midway_to(to));
            self.edges.insert(index + 1, self.edges[index]);
        }
    }

    /// Removes a corner of a polygon that has more than three.
    pub fn remove_corner(&mut self, index: usize) {
        if let Shape::Polygon(corners) = &mut self.shape
            && index < corners.len()
            && corners.len() > 3
        {
            corners.remove(index);
            self.edges.remove(index);
        }
    }

    /// Adds a round cut-out, as for a tree, in the upper left part of the patio, or a rectangular
    /// one, as for a step, against the middle of its top.
    pub fn add_cutout(&mut self, round: bool) {
        if self.cutouts.len() >= Self::MOST_CUTOUTS {
            return;
        }
        let (low, high) = self.shape.bounds();
        let snap = |length: Length| length.rounded_to(self.units.grid_step());
        let size = |inches| snap(Length::inches(inches).min((high.y - low.y).half().half()));
        let middle = low.midway_to(high);
        // Each lands a little to the right of the last, so that none hides another.
        let aside = Length::inches(6 * self.cutouts.len() as i64);
        let (at, across, down) = if round {
            (low.midway_to(middle).midway_to(middle), size(24), None)
        } else {
            (Corner { x: middle.x - size(18), y: low.y }, size(18) + size(18), Some(size(12)))
        };
        let at = on_plan(Corner { x: snap(at.x + aside), y: snap(at.y) });
        self.cutouts.push(Cutout { at, across, down, curb: false });
    }

    pub fn remove_cutout(&mut self, index: usize) {
        if index < self.cutouts.len() {
            self.cutouts.remove(index);
        }
    }

    pub fn set_edge(&mut self, index: usize, to: Edge) {
        if let Some(edge) = self.edges.get_mut(index) {
            *edge = to;
        }
    }

    /// Takes a preset's size and the joint that it is made for. Prices stay as they are.
    pub fn use_paver(&mut self, preset: &Preset) {
        (self.paver.length, self.paver.width) = (preset.length, preset.width);
        self.joint = preset.joint;
    }

    pub fn use_curb(&mut self, preset: &Preset) {
        (self.curb.length, self.curb.width) = (preset.length, preset.width);
    }
}

impl Corner {
    pub fn midway_to(self, other: Self) -> Self {
        Self { x: (self.x + other.x).half(), y: (self.y + other.y).half() }
    }
}

pub(super) fn on_plan(point: Corner) -> Corner {
    Corner { x: Limit::POSITION.clamp(point.x), y: Limit::POSITION.clamp(point.y) }
}
