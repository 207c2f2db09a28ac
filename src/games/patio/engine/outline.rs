//! The outline and the cut-outs as rings of straight edges, checked to make sense.

use std::f64::consts::{PI, TAU};

use super::{
    clip,
    geometry::{Bounds, Contour, DUST, Point, Region, area, contour_area, sides},
};
use crate::games::patio::{Corner, Cutout, Design, Edge, Length, Problem, Shape, corner_name};

/// How far a chord may stray from a curve that has no curb.
const SAG: Length = Length::mils(30);
const FEWEST_CHORDS: f64 = 8.0;
const MOST_CHORDS: usize = 5_000;

/// A boundary that has the paving towards the `perp` of each side.
pub struct Ring {
    pub points: Contour,
    pub edges: Vec<Edge>,
    /// Its sides are the chords of a circle.
    pub curved: bool,
}

pub struct Outline {
    /// The outside, then each cut-out.
    pub rings: Vec<Ring>,
    /// What is inside the first ring and none of the others.
    pub region: Region,
    /// Zero while every edge is horizontal or vertical.
    pub dust: f64,
    /// The numbers of the cut-outs that reach over the outside.
    pub overhanging: Vec<usize>,
}

impl Outline {
    pub fn new(design: &Design) -> Result<Self, Problem> {
        let mut rings = vec![outside(design)?];
        rings.extend(design.cutouts.iter().map(|cutout| around(cutout, design)));
        if rings.iter().map(|ring| ring.points.len()).sum::<usize>() > MOST_CHORDS {
            return Err(Problem::TooManyChords);
        }
        let square = |ring: &Ring| sides(&ring.points).all(|(a, b)| (b - a).is_on_axis());
        let dust = if rings.iter().all(square) { 0.0 } else { DUST };

        let whole = [rings[0].points.clone()];
        let holes: Region = rings[1..].iter().map(|ring| ring.points.clone()).collect();
        let mut overhanging = Vec::new();
        for (number, hole) in (1..).zip(holes.chunks(1)) {
            let inside = area(&clip::intersection(hole, &whole, dust));
            if inside <= 0.0 {
                return Err(Problem::CutoutOutside(number));
            } else if inside < -area(hole) * 0.999 {
                overhanging.push(number);
            }
        }
        Ok(Self { region: clip::difference(&whole, &holes, dust), rings, dust, overhanging })
    }
}

fn outside(design: &Design) -> Result<Ring, Problem> {
    match design.shape {
        Shape::Circle { diameter } => {
            // The chords lie inside the circle, so the patio keeps within its diameter.
            let (radius, edge) = (diameter.float() / 2.0, design.edges[0]);
            let half_angle = match edge {
                Edge::Curb => (longest_chord(design) / 2.0 / radius).min(1.0).asin(),
                _ => (1.0 - SAG.float() / radius).acos(),
            };
            return Ok(circle(Point::new(radius, radius), |_| radius, half_angle, edge));
        }
        Shape::L { width, length, notch } if notch.across >= length || notch.down >= width => {
            return Err(Problem::NotchTooLarge);
        }
        Shape::Polygon(ref corners) => check_simple(corners)?,
        _ => {}
    }
    let points: Contour = design.shape.corners().into_iter().map(Point::from).collect();
    let ring = Ring { points, edges: design.edges.clone(), curved: false };
    Ok(if contour_area(&ring.points) < 0.0 { ring.reversed() } else { ring })
}

fn around(cutout: &Cutout, design: &Design) -> Ring {
    let (at, across) = (Point::from(cutout.at), cutout.across.float());
    let edge = if cutout.curb { Edge::Curb } else { Edge::Open };
    let ring = if let Some(down) = cutout.down {
        let points = Bounds { low: at, high: at + Point::new(across, down.float()) }.contour();
        Ring { points, edges: vec![edge; 4], curved: false }
    } else {
        // These chords lie outside the circle, and a curb's longer face is the one on the paving.
        let radius = across / 2.0;
        let half_angle = match edge {
            Edge::Curb => {
                (longest_chord(design) / 2.0 / (radius + design.curb.width.float())).atan()
            }
            _ => (radius / (radius + SAG.float())).acos(),
        };
        circle(at, |half_angle| radius / half_angle.cos(), half_angle, edge)
    };
    ring.reversed()
}

fn longest_chord(design: &Design) -> f64 {
    design.curb.length.float() - DUST
}

/// The regular polygon with the fewest sides that each span at most twice `half_angle`. Its top
/// side is level. `reach` gives the distance to its vertices from the half angle in the end.
fn circle(centre: Point, reach: impl Fn(f64) -> f64, half_angle: f64, edge: Edge) -> Ring {
    let count = (PI / half_angle).ceil().max(FEWEST_CHORDS);
    let vertex = |index| {
        let (sin, cos) = ((index as f64 - 0.5) * TAU / count).sin_cos();
        (centre + Point::new(sin, -cos) * reach(PI / count)).rounded()
    };
    let count = count as usize;
    Ring { points: (0..count).map(vertex).collect(), edges: vec![edge; count], curved: true }
}

impl Ring {
    fn reversed(mut self) -> Self {
        self.points.reverse();
        self.edges.reverse();
        self.edges.rotate_left(1);
        self
    }

    /// The unit vector along a side. The index wraps round.
    pub fn direction(&self, side: usize) -> Point {
        let count = self.points.len();
        (self.points[(side + 1) % count] - self.points[side % count]).unit()
    }
}

/// Refuses an outline that crosses or touches itself. It works in integers, so it is exact.
fn check_simple(corners: &[Corner]) -> Result<(), Problem> {
    let count = corners.len();
    let at = |index: usize| corners[index % count];
    let name = |index: usize| corner_name(index % count);
    if let Some(index) = (0..count).find(|&index| at(index) == at(index + 1)) {
        return Err(Problem::RepeatedCorner(name(index), name(index + 1)));
    }
    for first in 0..count {
        for second in first + 1..count {
            let (a, b, c, d) = (at(first), at(first + 1), at(second), at(second + 1));
            let meet = if second == first + 1 {
                lies_on(d, a, b) || lies_on(a, c, d)
            } else if first == 0 && second == count - 1 {
                lies_on(c, a, b) || lies_on(b, c, d)
            } else {
                side(a, b, c) * side(a, b, d) < 0 && side(c, d, a) * side(c, d, b) < 0
                    || [(a, c, d), (b, c, d), (c, a, b), (d, a, b)]
                        .into_iter()
                        .any(|(point, from, to)| lies_on(point, from, to))
            };
            if meet {
                let edge = |index| format!("edge {}–{}", name(index), name(index + 1));
                return Err(Problem::SelfCrossing(edge(first), edge(second)));
            }
        }
    }
    Ok(())
}

/// Which side of the line from `a` to `b` the point is on: -1, 1, or 0 when it is on the line.
fn side(a: Corner, b: Corner, point: Corner) -> i128 {
    let wide = |length: Length| i128::from(length.nanometres());
    (wide(b.x - a.x) * wide(point.y - a.y) - wide(b.y - a.y) * wide(point.x - a.x)).signum()
}

fn lies_on(point: Corner, from: Corner, to: Corner) -> bool {
    side(from, to, point) == 0 && Bounds::of(&[from.into(), to.into()]).contains(point.into())
}
