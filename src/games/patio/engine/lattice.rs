//! Each pattern as a few stones that repeat along two vectors.

use std::f64::consts::FRAC_1_SQRT_2;

use super::geometry::Point;
use crate::games::patio::{Design, Length, Pattern, Problem, Scale};

/// How much wider than the joint a gap in basketweave may be. It lets a paver of exactly 2:1 be
/// laid with an ordinary joint.
const BASKET_SLACK: Length = Length::mils(125);

#[derive(Debug, Clone)]
pub struct Lattice {
    /// The paver, with its long side along x.
    pub size: Point,
    pub motif: Vec<Slot>,
    pub steps: [Point; 2],
    /// The direction of the lattice's x on the plan.
    pub axis: Point,
}

/// Where one paver of the motif has its top left.
#[derive(Debug, Clone, Copy)]
pub struct Slot {
    pub at: Point,
    /// Its long side runs along y.
    pub upright: bool,
}

impl Lattice {
    pub fn new(design: &Design, turned: bool) -> Result<Self, Problem> {
        let paver = design.paver;
        let (length, width) = (paver.length.max(paver.width), paver.length.min(paver.width));
        let size = Point::new(length.float(), width.float());
        // A paver with one joint on each axis.
        let (long, short) = (size.x + design.joint.float(), size.y + design.joint.float());
        let flat = |x, y| Slot { at: Point::new(x, y), upright: false };
        let upright = |x, y| Slot { at: Point::new(x, y), upright: true };
        let pattern = design.laying.pattern;
        let (motif, steps) = match pattern {
            Pattern::Stack => (vec![flat(0.0, 0.0)], [(long, 0.0), (0.0, short)]),
            Pattern::Running => (
                vec![flat(0.0, 0.0), flat((long / 2.0).floor(), short)],
                [(long, 0.0), (0.0, 2.0 * short)],
            ),
            Pattern::Herringbone90 | Pattern::Herringbone45 => {
                if size.x < size.y * 1.5 {
                    return Err(Problem::TooSquareForHerringbone(design.size_of(&paver)));
                }
                if turned {
                    (vec![flat(0.0, 0.0), upright(long, 0.0)], [(-short, short), (long, long)])
                } else {
                    (vec![flat(0.0, 0.0), upright(0.0, short)], [(short, short), (long, -long)])
                }
            }
            Pattern::Basketweave => {
                let (count, square) = basket(design, long, short)?;
                let offsets = (0..count).map(|n| (square * n as f64 / count as f64).floor());
                let motif = offsets.flat_map(|d| [flat(0.0, d), upright(square + d, 0.0)]);
                (motif.collect(), [(2.0 * square, 0.0), (square, square)])
            }
        };
        let axis = match pattern {
            Pattern::Herringbone45 => Point::new(FRAC_1_SQRT_2, -FRAC_1_SQRT_2),
            _ => Point::RIGHT,
        };
        let lattice = Self { size, motif, steps: steps.map(|(x, y)| Point::new(x, y)), axis };
        let herringbone = matches!(pattern, Pattern::Herringbone90 | Pattern::Herringbone45);
        Ok(if turned && !herringbone { lattice.transposed() } else { lattice })
    }

    /// Swapping x and y turns the pattern and keeps a whole paver at the top left.
    fn transposed(mut self) -> Self {
        let swap = |point: Point| Point::new(point.y, point.x);
        for slot in &mut self.motif {
            *slot = Slot { at: swap(slot.at), upright: !slot.upright };
        }
        Self { steps: self.steps.map(swap), ..self }
    }

    /// The box that a slot's paver fills.
    pub fn footprint(&self, slot: &Slot) -> Point {
        if slot.upright { Point::new(self.size.y, self.size.x) } else { self.size }
    }

    /// The area of one paver with its joints.
    pub fn cell_area(&self) -> f64 {
        self.steps[0].cross(self.steps[1]).abs() / self.motif.len() as f64
    }
}

/// How many pavers make one square of basketweave, and the square's side with a joint.
fn basket(design: &Design, long: f64, short: f64) -> Result<(i64, f64), Problem> {
    let count = (long / short).round().max(2.0);
    if (long - count * short).abs() <= BASKET_SLACK.float() {
        return Ok((count as i64, long.max(count * short)));
    }
    let across = Length::nearest(count * short) - design.joint;
    Err(Problem::NoSquareForBasketweave {
        size: design.size_of(&design.paver),
        count: count as i64,
        across: across.show(design.units, Scale::Stone),
    })
}
