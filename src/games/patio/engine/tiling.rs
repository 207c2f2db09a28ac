//! Lays a pattern over a field. Only a stone that an edge runs through is clipped.

use super::{
    clip,
    geometry::{Bounds, Contour, DUST, Frame, Point, Region, area, extent, sides},
    lattice::Lattice,
};
use crate::games::patio::Percent;

/// Stones of one size, in place. A stone's frame has it from the origin to `size`.
#[derive(Debug, Clone)]
pub struct Laid {
    pub size: Point,
    pub whole: Vec<Frame>,
    pub cut: Vec<Piece>,
}

/// What is left of a stone that had to be cut.
#[derive(Debug, Clone)]
pub struct Piece {
    pub stone: Frame,
    /// In the stone's frame: the outer contour, then any holes.
    pub shape: Region,
}

impl Laid {
    pub(super) fn new(size: Point) -> Self {
        Self { size, whole: Vec::new(), cut: Vec::new() }
    }

    /// Covers `field` with a lattice that starts `shift` from the top left of its box.
    pub(super) fn tile(field: &[Contour], lattice: &Lattice, shift: Point, dust: f64) -> Self {
        let origin = Bounds::of(field.iter().flatten()).low + shift;
        let frame = Frame { origin, axis: lattice.axis };
        let dust = if lattice.axis.is_on_axis() { dust } else { DUST };
        let field = frame.local_all(field);
        let edges: Vec<_> = field.iter().flat_map(|contour| sides(contour)).collect();
        let [step, next_row] = lattice.steps;
        let (near, far) = extent(&field.concat(), step.perp());

        let mut laid = Self::new(lattice.size);
        for slot in &lattice.motif {
            let half = lattice.footprint(slot) * 0.5;
            let reach = reach(half, step.perp());
            let row_at = |distance: f64| {
                (distance - (slot.at + half).dot(step.perp())) / next_row.dot(step.perp())
            };
            let (a, b) = (row_at(near - reach), row_at(far + reach));
            for row in a.min(b).floor() as i32..=a.max(b).ceil() as i32 {
                let start = slot.at + next_row * f64::from(row);
                StoneRow { centre: start + half, half, step }.walk(&edges, |index, on_edge| {
                    let at = start + step * f64::from(index);
                    if on_edge {
                        laid.fit(&field, &frame, at, slot.upright, dust);
                    } else {
                        laid.whole.push(within(&frame, laid.stone_at(at, slot.upright)));
                    }
                });
            }
        }
        laid
    }

    /// Lays whatever part of one stone lies in `room`. Both `room` and `at` are in `frame`.
    pub(super) fn fit(
        &mut self,
        room: &[Contour],
        frame: &Frame,
        at: Point,
        upright: bool,
        dust: f64,
    ) {
        let stone = self.stone_at(at, upright);
        let window = Bounds::of(&[stone.origin, stone.place(self.size)]);
        // Under half a nanometre along one side is noise from the arithmetic.
        let slack = dust * (self.size.x + self.size.y) + self.size.x.min(self.size.y) / 2.0;
        for piece in clip::pieces_within(room, &window, dust) {
            let shape = stone.local_all(&piece);
            if area(&shape) >= self.face() - slack {
                self.whole.push(within(frame, stone));
            } else {
                self.cut.push(Piece { stone: within(frame, stone), shape });
            }
        }
    }

    fn stone_at(&self, top_left: Point, upright: bool) -> Frame {
        if upright {
            Frame { origin: top_left + Point::RIGHT * self.size.y, axis: Point::DOWN }
        } else {
            Frame { origin: top_left, axis: Point::RIGHT }
        }
    }

    /// The area of a whole stone.
    pub fn face(&self) -> f64 {
        self.size.x * self.size.y
    }

    pub fn count(&self) -> usize {
        self.whole.len() + self.cut.len()
    }

    pub fn area(&self) -> f64 {
        let cut: f64 = self.cut.iter().map(|piece| area(&piece.shape)).sum();
        self.whole.len() as f64 * self.face() + cut
    }

    pub fn is_sliver(&self, shape: &[Contour], share: Percent) -> bool {
        area(shape) < self.face() * share.share()
    }

    pub fn slivers(&self, share: Percent) -> usize {
        self.cut.iter().filter(|piece| self.is_sliver(&piece.shape, share)).count()
    }
}

fn within(outer: &Frame, inner: Frame) -> Frame {
    Frame { origin: outer.place(inner.origin), axis: Frame::turn(outer.axis).place(inner.axis) }
}

/// How far a box reaches from its centre along a direction, times the direction's length.
fn reach(half: Point, direction: Point) -> f64 {
    half.x * direction.x.abs() + half.y * direction.y.abs()
}

/// An endless line of stones: number `n` is the box of `half` each way from `centre + step × n`.
struct StoneRow {
    centre: Point,
    half: Point,
    step: Point,
}

impl StoneRow {
    /// Visits, in order, each stone that an edge touches and each that is wholly inside.
    fn walk(&self, edges: &[(Point, Point)], mut visit: impl FnMut(i32, bool)) {
        let across = self.step.perp();
        let band = reach(self.half, across) * 1.001;
        let (mut crossings, mut touched) = (Vec::new(), Vec::new());
        for &(from, to) in edges {
            let (from, to) = (from - self.centre, to - self.centre);
            let (a, b) = (from.dot(across), to.dot(across));
            if a.min(b) > band || a.max(b) < -band {
                continue;
            }
            if (a > 0.0) != (b > 0.0) {
                let crossing = from + (to - from) * (a / (a - b));
                crossings.push(crossing.dot(self.step) / self.step.dot(self.step));
            }
            touched.extend(self.touching(from, to).into_iter().flatten());
        }
        crossings.sort_by(f64::total_cmp);
        touched.sort_unstable();
        touched.dedup();

        let inside = crossings.chunks_exact(2).flat_map(|c| c[0].ceil() as i32..c[1].ceil() as i32);
        let mut touched = touched.into_iter().peekable();
        for index in inside {
            while let Some(earlier) = touched.next_if(|&other| other < index) {
                visit(earlier, true);
            }
            visit(index, touched.next_if_eq(&index).is_some());
        }
        touched.for_each(|index| visit(index, true));
    }

    /// The stones that a segment touches, by the separating axes of a segment and a box. It may
    /// err by a hair on the side of too many.
    fn touching(&self, from: Point, to: Point) -> Option<std::ops::RangeInclusive<i32>> {
        let (mut first, mut last) = (f64::NEG_INFINITY, f64::INFINITY);
        for axis in [Point::RIGHT, Point::DOWN, (to - from).perp().unit()] {
            let (low, high) = extent(&[from, to], axis);
            let (reach, speed) = (reach(self.half, axis) + 1.0, self.step.dot(axis));
            if speed != 0.0 {
                let (a, b) = ((low - reach) / speed, (high + reach) / speed);
                (first, last) = (first.max(a.min(b)), last.min(a.max(b)));
            } else if low > reach || high < -reach {
                return None;
            }
        }
        (first <= last).then(|| first.ceil() as i32..=last.floor() as i32)
    }
}
