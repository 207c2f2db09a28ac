//! "Improve layout": a search of the pattern's shift and direction.
//!
//! Every trial is laid, cut and priced by the code that makes the plan, and the start is the first
//! best, so the result is never worse. The search is seeded and counts trials, not time: a design
//! gives the same answer on every machine.

use std::collections::BTreeSet;

use rand::{RngExt, seq::IndexedRandom};

use super::{Point, Stones, lattice::Lattice, plan::Site, shifts::Shifts};
use crate::games::{
    common::{SeededRng, seeded_rng},
    patio::{
        Corner, Design, Laying, Length, Limit, Pattern, Problem,
        protocol::{Aim, Figures, Improvement},
    },
};

/// The search lays about this many cut pieces in all, so a large patio gets fewer trials.
const WORK: usize = 160_000;
const FEWEST_TRIALS: usize = 60;
const MOST_TRIALS: usize = 3_000;
/// How many of the best trials the later ones are varied from.
const LEADERS: usize = 8;

pub struct Search {
    site: Site,
    aim: Aim,
    curbs: Stones,
    balance_curbs: bool,
    directions: Vec<Direction>,
    /// Trials to make before any are drawn at random, the next one last.
    queue: Vec<Trial>,
    tried: BTreeSet<(usize, Length, Length)>,
    /// The most promising trials so far, the best first.
    leaders: Vec<(Promise, Trial)>,
    rng: SeededRng,
    done: usize,
    trials: usize,
    result: Improvement,
}

struct Direction {
    turned: bool,
    lattice: Lattice,
    x: Shifts,
    y: Shifts,
}

#[derive(Clone, Copy)]
struct Trial {
    direction: usize,
    shift: Point,
}

/// Lower is better.
type Promise = [u64; 3];

impl Search {
    pub fn new(design: &Design, aim: Aim) -> Result<Self, Problem> {
        let site = Site::new(design)?;
        let start = design.laying;
        let curbs = site.curbs(start.balance_curbs);
        let pavers = site.pavers(&Lattice::new(design, start.turned)?, start.shift, &curbs)?;
        let before = site.figures(&pavers, &curbs);
        let mut result = Improvement { aim, before, after: before, laying: start };

        // The curbs do not depend on the pavers, so they are settled first.
        let other_curbs = site.curbs(!start.balance_curbs);
        let other = site.figures(&pavers, &other_curbs);
        let switch = aim.rank(&other) < aim.rank(&before);
        if switch {
            (result.after, result.laying.balance_curbs) = (other, !start.balance_curbs);
        }

        let symmetric =
            start.pattern == Pattern::Stack && design.paver.length == design.paver.width;
        let turns = [start.turned, !start.turned].into_iter().take(if symmetric { 1 } else { 2 });
        let direction = |turned| {
            let lattice = Lattice::new(design, turned)?;
            let along = |axis| Shifts::along(axis, &site.curbing.field, &lattice, design);
            Ok(Direction { turned, x: along(Point::RIGHT), y: along(Point::DOWN), lattice })
        };
        let directions = turns.map(direction).collect::<Result<Vec<_>, Problem>>()?;
        let effort = pavers.laid.cut.len() + pavers.laid.whole.len() / 100 + 20;
        let trials = (WORK / effort).clamp(FEWEST_TRIALS, MOST_TRIALS);
        Ok(Self {
            curbs: if switch { other_curbs } else { curbs },
            balance_curbs: result.laying.balance_curbs,
            queue: flush_trials(&directions, trials / 3),
            site,
            aim,
            directions,
            tried: BTreeSet::new(),
            leaders: Vec::new(),
            rng: seeded_rng(0),
            done: 0,
            trials,
            result,
        })
    }

    /// Runs the whole search, telling `progress` each new percentage.
    pub fn run(mut self, mut progress: impl FnMut(u8)) -> Improvement {
        while self.done < self.trials {
            let trial = self.queue.pop().unwrap_or_else(|| self.draw());
            self.lay(trial);
            self.done += 1;
            let percent = |done: usize| (done * 100 / self.trials) as u8;
            if percent(self.done) != percent(self.done - 1) {
                progress(percent(self.done));
            }
        }
        self.result
    }

    /// At first any pair of likely shifts; later a leader, changed on one axis.
    fn draw(&mut self) -> Trial {
        let rng = &mut self.rng;
        let leader = self.leaders.choose(rng).filter(|_| self.done * 2 > self.trials);
        let Some(&(_, mut trial)) = leader else {
            let direction = rng.random_range(0..self.directions.len() as u32) as usize;
            let Direction { x, y, .. } = &self.directions[direction];
            return Trial { direction, shift: Point::new(any(x, rng), any(y, rng)) };
        };
        let Direction { x, y, .. } = &self.directions[trial.direction];
        let (value, shifts) =
            if rng.random() { (&mut trial.shift.x, x) } else { (&mut trial.shift.y, y) };
        let tape = self.site.design.units.tape_step().float();
        *value = match rng.random_range(0..3u32) {
            0 => any(shifts, rng),
            1 => (rng.random::<f64>() * shifts.range / tape).floor() * tape,
            _ => (*value + tape * f64::from(rng.random_range(-6..=6))).rem_euclid(shifts.range),
        };
        trial
    }

    fn lay(&mut self, trial: Trial) {
        let Corner { x, y } = trial.shift.into();
        let shift = Corner { x: Limit::SHIFT.clamp(x), y: Limit::SHIFT.clamp(y) };
        if !self.tried.insert((trial.direction, shift.x, shift.y)) {
            return;
        }
        let direction = &self.directions[trial.direction];
        // A shift can tip a patio over the limit on pieces; then it is no candidate.
        let Ok(pavers) = self.site.pavers(&direction.lattice, shift, &self.curbs) else { return };
        let figures = self.site.figures(&pavers, &self.curbs);
        if self.aim.rank(&figures) < self.aim.rank(&self.result.after) {
            let (turned, balance_curbs) = (direction.turned, self.balance_curbs);
            self.result.laying = Laying { turned, shift, balance_curbs, ..self.result.laying };
            self.result.after = figures;
        }
        let promise = self.promise(&figures, &pavers);
        let place = self.leaders.partition_point(|(other, _)| *other < promise);
        self.leaders.insert(place, (promise, trial));
        self.leaders.truncate(LEADERS);
    }

    /// Like the aim's rank, but it sees when a layout is close to saving one more stone.
    fn promise(&self, figures: &Figures, pavers: &Stones) -> Promise {
        let [first, second, ..] = self.aim.rank(figures);
        if self.aim != Aim::Cost {
            return [first, second, 0];
        }
        let cutting = &pavers.cutting;
        let used = cutting.batches.iter().map(|batch| {
            batch
                .yields
                .iter()
                .map(|piece| super::area(&cutting.cuts[piece.cut].shape))
                .sum::<f64>()
        });
        [figures.pavers as u64, (used.fold(f64::INFINITY, f64::min) / 1e6) as u64, 0]
    }
}

fn any(shifts: &Shifts, rng: &mut SeededRng) -> f64 {
    shifts.all.choose(rng).copied().unwrap_or(0.0)
}

/// Up to `most` layouts with a joint on an edge both ways. They are tried first, so that among
/// equals the one that is easiest to set out wins.
fn flush_trials(directions: &[Direction], most: usize) -> Vec<Trial> {
    let mut trials = Vec::new();
    for (direction, Direction { x, y, .. }) in directions.iter().enumerate() {
        let shifts = x.flush.iter().flat_map(|&x| y.flush.iter().map(move |&y| Point::new(x, y)));
        trials.extend(shifts.take(most / directions.len()).map(|shift| Trial { direction, shift }));
    }
    trials.reverse();
    trials
}

impl Aim {
    /// Lower is better. The aim comes first, and the other figures break ties.
    pub fn rank(self, figures: &Figures) -> [u64; 4] {
        let (cost, stones) = (figures.total.cents(), (figures.pavers + figures.curbs) as u64);
        let (cuts, slivers) = (figures.cuts as u64, figures.slivers as u64);
        match self {
            Self::Cost => [cost, stones, slivers, cuts],
            Self::Cuts => [cuts, cost, slivers, stones],
            Self::Slivers => [slivers, cost, cuts, stones],
        }
    }
}
