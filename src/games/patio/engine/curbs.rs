//! Rows of curbs, and the field that they leave for the pavers.

use super::{
    clip::{self, HalfPlane},
    geometry::{Bounds, Contour, Frame, Point, Region},
    outline::{Outline, Ring},
    tiling::Laid,
};
use crate::games::patio::{Design, Edge};

/// The cosine of 30°. A gentler bend is part of a curve, and its curbs are mitred: butting them
/// would take a wedge more than twice as long as the curb is wide.
const GENTLE_BEND: f64 = 0.867;
/// How many curb widths a row may run on past the tip of a narrow notch.
const LONGEST_RUN_ON: f64 = 3.0;
/// How many starting points a balanced row tries.
const BALANCE_STEPS: u32 = 16;

pub struct Curbing {
    rows: Vec<Row>,
    /// What is left for the pavers.
    pub field: Region,
    dust: f64,
}

/// The room for one edge's curbs, in a frame where they run along x with y from 0 to their width.
struct Row {
    frame: Frame,
    room: Region,
}

/// The band along one edge, before anything else is taken into account.
struct Band {
    frame: Frame,
    /// What the curbs may fill: it stops a joint short of a row that it butts against.
    stones: Contour,
    /// What pavers must keep out of: the stones and those joints.
    taken: Contour,
    bounds: Bounds,
}

impl Curbing {
    pub fn new(outline: &Outline, design: &Design) -> Self {
        let dust = outline.dust;
        let mut bands = Vec::new();
        for ring in &outline.rings {
            let curbed = (0..ring.edges.len()).filter(|&side| ring.edges[side] == Edge::Curb);
            let first = bands.len();
            bands.extend(curbed.filter_map(|side| Band::new(ring, side, design, dust)));
            // Where a patio is too narrow for two rows, the same rule holds as at a corner.
            bands[first..].sort_by(|a, b| b.frame.axis.x.abs().total_cmp(&a.frame.axis.x.abs()));
        }
        let row = |(index, band): (usize, &Band)| {
            let nearby = clip::crop(&outline.region, &band.bounds.grown(dust));
            let inside = clip::intersection(std::slice::from_ref(&band.stones), &nearby, dust);
            let earlier = bands[..index].iter().filter(|other| other.bounds.meets(&band.bounds));
            let earlier: Region = earlier.map(|other| other.taken.clone()).collect();
            let room = band.frame.local_all(&clip::difference(&inside, &earlier, dust));
            Row { frame: band.frame, room }
        };
        let rows = bands.iter().enumerate().map(row).filter(|row| !row.room.is_empty()).collect();
        let taken: Region = bands.into_iter().map(|band| band.taken).collect();
        Self { rows, field: clip::difference(&outline.region, &taken, dust), dust }
    }

    /// About how many curbs [`Self::lay`] would lay.
    pub fn estimate(&self, design: &Design) -> usize {
        let pitch = (design.curb.length + design.joint).float();
        let length = |row: &Row| Bounds::of(row.room.iter().flatten()).size().x;
        self.rows.iter().map(|row| (length(row) / pitch).ceil() as usize).sum()
    }

    /// Each row starts with a whole curb at its left or top end, unless `balance` is asked for
    /// and another start leaves fewer slivers.
    pub fn lay(&self, design: &Design, balance: bool) -> Laid {
        let size = Point::new(design.curb.length.float(), design.curb.width.float());
        let pitch = size.x + design.joint.float();
        let mut all = Laid::new(size);
        for row in &self.rows {
            let span = Bounds::of(row.room.iter().flatten());
            let lay_from = |cut_off: f64| {
                let mut laid = Laid::new(size);
                let starts = (0..).map(|index| span.low.x - cut_off + pitch * f64::from(index));
                for x in starts.take_while(|&x| x < span.high.x) {
                    laid.fit(&row.room, &row.frame, Point::new(x, 0.0), false, self.dust);
                }
                laid
            };
            let mut best = lay_from(0.0);
            if balance && best.slivers(design.sliver) > 0 {
                let spare = (size.x - span.size().x).rem_euclid(pitch);
                let steps =
                    (1..BALANCE_STEPS).map(|n| pitch * f64::from(n) / f64::from(BALANCE_STEPS));
                let fault = |laid: &Laid| (laid.slivers(design.sliver), laid.count());
                // Equal pieces at both ends look best, so that start is tried first.
                for cut_off in std::iter::once(spare / 2.0).chain(steps) {
                    let other = lay_from(cut_off.round());
                    if fault(&other) < fault(&best) {
                        best = other;
                    }
                }
            }
            all.whole.append(&mut best.whole);
            all.cut.append(&mut best.cut);
        }
        all
    }
}

impl Band {
    fn new(ring: &Ring, side: usize, design: &Design, dust: f64) -> Option<Self> {
        let count = ring.points.len();
        let (from, to) = (ring.points[side], ring.points[(side + 1) % count]);
        let (along, width) = (ring.direction(side), design.curb.width.float());
        let own = Frame { origin: from, axis: along };
        let (run_on, length) = (width * LONGEST_RUN_ON, (to - from).length());
        let ends = [
            end(ring, side, (side + count - 1) % count, from, -along, width),
            end(ring, side, (side + 1) % count, to, along, width),
        ];
        let band = |joint: f64, margin: f64| {
            let low = Point::new(-run_on, -margin);
            let strip = Bounds { low, high: Point::new(length + run_on, width) }.contour();
            let strip: Contour = strip.into_iter().map(|point| own.place(point)).collect();
            ends.iter()
                .fold(strip, |rest, (end, share)| end.grown(margin - joint * share).clip(&rest))
        };
        // The margin keeps rounding from leaving a hair of field between a row and its neighbours.
        let (stones, taken) = (band(design.joint.float(), 0.0), band(0.0, dust / 20.0));
        let forwards = if along.x.abs() >= along.y.abs() { along.x > 0.0 } else { along.y > 0.0 };
        let backwards = Frame { origin: to + along.perp() * width, axis: -along };
        let frame = if forwards { own } else { backwards };
        (taken.len() >= 3).then(|| Self { frame, stones, bounds: Bounds::of(&taken), taken })
    }
}

/// Where a row stops at `corner`, which it reaches going `outwards` and shares with the side
/// `other`; and how much of a joint it leaves there.
fn end(
    ring: &Ring,
    side: usize,
    other: usize,
    corner: Point,
    outwards: Point,
    width: f64,
) -> (HalfPlane, f64) {
    if ring.edges[other] != Edge::Curb {
        return (HalfPlane::behind(corner, outwards), 0.0);
    }
    let (mine, theirs) = (ring.direction(side), ring.direction(other));
    if ring.curved || mine.dot(theirs) > GENTLE_BEND {
        return (
            HalfPlane::behind(corner, (mine + theirs).unit() * mine.dot(outwards).signum()),
            0.5,
        );
    }
    let lead = mine.x.abs() - theirs.x.abs();
    let runs_through = if lead.abs() < 1e-9 { side < other } else { lead > 0.0 };
    // The other row lies between two lines. Running through means going on to the farther one.
    let inwards = theirs.perp();
    let convex = inwards.dot(outwards) < 0.0;
    let normal = if convex { -inwards } else { inwards };
    let line = if convex == runs_through { corner } else { corner + inwards * width };
    (HalfPlane::behind(line, normal), if runs_through { 0.0 } else { 1.0 })
}
