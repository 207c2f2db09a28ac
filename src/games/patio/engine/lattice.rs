//! Each pattern as a few stones that repeat along two vectors.

use std::f64::consts::FRAC_1_SQRT_2;

use super::{geometry::Point, modules::Modules, repeat};
use crate::games::patio::{Design, Laying, Length, Pattern, Problem, Scale};

/// How much wider than the joint a gap in basketweave may be. It lets a paver of exactly 2:1 be
/// laid with an ordinary joint.
const BASKET_SLACK: Length = Length::mils(125);

#[derive(Debug, Clone)]
pub struct Lattice {
    /// Each size of paver, with its long side along x.
    pub sizes: Vec<Point>,
    pub motif: Vec<Slot>,
    pub steps: [Point; 2],
    /// The direction of the lattice's x on the plan.
    pub axis: Point,
    /// How much wider than the joint a gap between two stones may be.
    pub slack: f64,
    /// For a set that is laid at random. The motif is then one square of its grid.
    pub random: Option<Modules>,
}

/// One paver of the motif.
#[derive(Debug, Clone, Copy)]
pub struct Slot {
    /// Its top left.
    pub at: Point,
    pub footprint: Point,
    pub size: usize,
    /// Its long side runs along y.
    pub upright: bool,
}

impl Lattice {
    pub fn new(design: &Design, Laying { turned, seed, .. }: Laying) -> Result<Self, Problem> {
        let Some(mix) = &design.mix else { return Self::of_one_size(design, turned) };
        let modules = Modules::new(design)?;
        let side = modules.side;
        let (motif, steps) = if mix.is_random {
            let footprint = Point::new(side, side);
            (vec![Slot { at: Point::ZERO, footprint, size: 0, upright: false }], [(1, 0), (0, 1)])
        } else {
            let (stones, steps) = repeat::find(&modules, seed).ok_or(Problem::NoRepeat)?;
            let slot = |placed| {
                let (window, size, upright) = modules.stone(placed);
                Slot { at: window.low, footprint: window.size(), size, upright }
            };
            (stones.into_iter().map(slot).collect(), steps)
        };
        let lattice = Self {
            sizes: modules.sizes.clone(),
            motif,
            steps: steps.map(|(x, y)| Point::new(x.into(), y.into()) * side),
            axis: Point::RIGHT,
            slack: modules.slack,
            random: mix.is_random.then_some(modules),
        };
        Ok(if turned && !mix.is_random { lattice.transposed() } else { lattice })
    }

    fn of_one_size(design: &Design, turned: bool) -> Result<Self, Problem> {
        let paver = design.paver;
        let size = paver.size();
        // A paver with one joint on each axis.
        let (long, short) = (size.x + design.joint.float(), size.y + design.joint.float());
        let flat = |x, y| Slot { at: Point::new(x, y), footprint: size, size: 0, upright: false };
        let upright = |x, y| Slot { footprint: size.swapped(), upright: true, ..flat(x, y) };
        let pattern = design.laying.pattern;
        let (motif, steps) = match pattern {
            Pattern::Stack => (vec![flat(0.0, 0.0)], [(long, 0.0), (0.0, short)]),
            Pattern::Running => (
                vec![flat(0.0, 0.0), flat((long / 2.0).floor(), short)],
                [(long, 0.0), (0.0, 2.0 * short)],
            ),
            Pattern::Herringbone90 | Pattern::Herringbone45 => {
                if !paver.is_oblong() {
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
        let steps = steps.map(|(x, y)| Point::new(x, y));
        let lattice = Self { sizes: vec![size], motif, steps, axis, slack: 0.0, random: None };
        let herringbone = matches!(pattern, Pattern::Herringbone90 | Pattern::Herringbone45);
        Ok(if turned && !herringbone { lattice.transposed() } else { lattice })
    }

    /// Swapping x and y turns the pattern and keeps a whole paver at the top left.
    fn transposed(mut self) -> Self {
        for slot in &mut self.motif {
            let (at, footprint) = (slot.at.swapped(), slot.footprint.swapped());
            *slot = Slot { at, footprint, upright: !slot.upright, ..*slot };
        }
        Self { steps: self.steps.map(Point::swapped), ..self }
    }

    /// The mean area of a paver with its joints.
    pub fn cell_area(&self) -> f64 {
        let squares = self.random.as_ref().map_or(1.0, Modules::mean_squares);
        self.steps[0].cross(self.steps[1]).abs() / self.motif.len() as f64 * squares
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
