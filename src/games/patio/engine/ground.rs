//! What lies under the stones: how much to dig, how much to fill, and the fall.

use super::{
    clip,
    geometry::{Point, Region, area, extent, sides},
    outline::{Outline, Ring},
};
use crate::games::patio::{Design, Edge, Fall, Length};

const CUBIC_NANOMETRES_IN_A_CUBIC_METRE: f64 = 1e27;

/// Areas are in square nanometres and volumes in cubic metres.
#[derive(Debug, Clone, Copy)]
pub struct Ground {
    /// The patio with its curbs, less the cut-outs.
    pub area: f64,
    /// The same, with the base's overhang.
    pub base_area: f64,
    pub gravel: f64,
    pub bedding: f64,
    pub depth: Length,
    pub soil: f64,
    /// The distance that water runs, and how far it drops on the way.
    pub run: Length,
    pub fall: Length,
    pub falls_from_house: bool,
}

impl Ground {
    pub(super) fn new(outline: &Outline, design: &Design) -> Self {
        let work = &design.groundwork;
        let outside = &outline.rings[0];
        let holes: Region = outline.rings[1..].iter().map(|ring| ring.points.clone()).collect();
        let base = with_overhang(outside, work.overhang.float());
        let base_area = area(&clip::difference(&base, &holes, outline.dust));
        let (area, base_depth) = (area(&outline.region), work.base + work.extra_base);
        let depth = base_depth + work.bedding + work.paver_thickness;

        let house = away_from_house(outside).filter(|_| work.fall == Fall::FromHouse);
        let plain = if work.fall == Fall::Across { Point::RIGHT } else { Point::DOWN };
        let (high, low) = extent(&outside.points, house.unwrap_or(plain));
        Self {
            area,
            base_area,
            gravel: volume(base_area, base_depth) * (1.0 + work.compaction.share()),
            bedding: volume(area, work.bedding),
            depth,
            soil: volume(base_area, depth),
            run: Length::nearest(low - high),
            fall: Length::nearest((low - high) * work.slope.share()),
            falls_from_house: house.is_some(),
        }
    }
}

pub fn volume(area: f64, depth: Length) -> f64 {
    area * depth.float() / CUBIC_NANOMETRES_IN_A_CUBIC_METRE
}

/// Overlapping contours that cover the ring, a strip outside each edge but the house's, and the
/// corners between those strips.
fn with_overhang(ring: &Ring, overhang: f64) -> Region {
    let mut parts = vec![ring.points.clone()];
    for (side, (from, to)) in sides(&ring.points).enumerate() {
        if ring.edges[side] == Edge::House {
            continue;
        }
        let (along, next) = (ring.direction(side), ring.direction(side + 1));
        let (out, next_out) = (-along.perp() * overhang, -next.perp() * overhang);
        parts.push(vec![from + out, to + out, to, from]);
        if along.cross(next) > 0.0 && ring.edges[(side + 1) % ring.edges.len()] != Edge::House {
            // The strips run on to meet, but a sharp corner is dug blunt.
            let run_on = overhang * (along.cross(next) / (1.0 + along.dot(next))).min(1.0);
            let (a, b) = (to + out, to + next_out);
            parts.push(vec![to, a, a + along * run_on, b - next * run_on, b]);
        }
    }
    parts
}

fn away_from_house(ring: &Ring) -> Option<Point> {
    let walls = sides(&ring.points).zip(&ring.edges).filter(|(_, edge)| **edge == Edge::House);
    let walls = walls.map(|((from, to), _)| to - from);
    walls.max_by(|a, b| a.length().total_cmp(&b.length())).map(|wall| wall.unit().perp())
}
