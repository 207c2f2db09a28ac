//! Best scores, best times and the daily streak.

use serde::{Deserialize, Serialize};

use super::{Checklist, Difficulty, Hunt, Origin, Puzzle, Rules};
use crate::games::common::{Date, Record, Streak, stored::Stored};

/// How many matrices keep a best score. The one played longest ago makes way.
const HUNTS_KEPT: usize = 50;

/// The best score on one matrix under one set of rules.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct BestHunt {
    grid: u64,
    pub title: String,
    pub rules: Rules,
    pub score: i64,
}

/// What one game adds to the records.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Score {
    Hunt(BestHunt),
    /// `seconds` is `None` after a hint.
    List {
        origin: Origin,
        seconds: Option<u32>,
    },
}

impl Score {
    /// `None` after a hint, and before any word.
    pub fn of_hunt(puzzle: &Puzzle, hunt: &Hunt) -> Option<Self> {
        let (grid, title) = (puzzle.grid().fingerprint(), puzzle.title().to_owned());
        let best = BestHunt { grid, title, rules: hunt.rules(), score: hunt.total() };
        (hunt.hints_taken() == 0 && !hunt.verdicts().is_empty()).then_some(Self::Hunt(best))
    }

    pub fn of_list(game: &Checklist) -> Self {
        let seconds = (game.hints_taken() == 0).then(|| game.seconds());
        Self::List { origin: game.origin(), seconds }
    }
}

/// A game with hints counts as solved, but sets no best.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Records {
    /// The latest first.
    hunts: Vec<BestHunt>,
    /// Seconds, for each difficulty.
    times: [Option<u32>; 4],
    days: Vec<Date>,
    solved: u32,
}

impl Stored for Records {
    const FORMAT: &'static str = "words.records";
}

impl Record for Records {
    type Result = Score;

    fn count(&mut self, score: Score) {
        match score {
            Score::Hunt(best) => self.add_hunt(best),
            Score::List { origin: Origin::Daily(date), .. } if self.has_solved(date) => {}
            Score::List { origin, seconds } => {
                self.solved = self.solved.saturating_add(1);
                if let Origin::Daily(date) = origin {
                    self.days.push(date);
                }
                origin.difficulty().into_iter().for_each(|level| self.add_time(level, seconds));
            }
        }
    }

    fn add(&mut self, other: &Self) {
        other.hunts.iter().rev().for_each(|best| self.add_hunt(best.clone()));
        Difficulty::ALL.into_iter().for_each(|it| self.add_time(it, other.best_seconds(it)));
        let (shared, new): (Vec<Date>, _) = other.days.iter().partition(|&&it| self.has_solved(it));
        self.solved = self.solved.saturating_add(other.solved).saturating_sub(shared.len() as u32);
        self.days.extend(new);
    }

    fn could_become(&self, later: &Self) -> bool {
        let is_matched = |best: &BestHunt| match later.best_of(best.grid, best.rules) {
            Some(score) => score >= best.score,
            None => later.hunts.len() >= HUNTS_KEPT,
        };
        let time = |seconds: Option<u32>| seconds.unwrap_or(u32::MAX);
        self.solved <= later.solved
            && later.days.starts_with(&self.days)
            && self.hunts.iter().all(is_matched)
            && self.times.into_iter().zip(later.times).all(|(then, now)| time(now) <= time(then))
    }
}

impl Records {
    pub fn best_score(&self, puzzle: &Puzzle, rules: Rules) -> Option<i64> {
        self.best_of(puzzle.grid().fingerprint(), rules)
    }

    pub fn best_seconds(&self, difficulty: Difficulty) -> Option<u32> {
        self.times[difficulty as usize]
    }

    pub fn hunts(&self) -> &[BestHunt] {
        &self.hunts
    }

    pub fn solved(&self) -> u32 {
        self.solved
    }

    pub fn has_solved(&self, date: Date) -> bool {
        self.days.contains(&date)
    }

    pub fn streak(&self, today: Date) -> Streak {
        Streak::of(self.days.iter().copied(), today)
    }

    fn best_of(&self, grid: u64, rules: Rules) -> Option<i64> {
        self.hunts.iter().find(|it| (it.grid, it.rules) == (grid, rules)).map(|best| best.score)
    }

    fn add_hunt(&mut self, new: BestHunt) {
        let score = new.score.max(self.best_of(new.grid, new.rules).unwrap_or(i64::MIN));
        self.hunts.retain(|best| (best.grid, best.rules) != (new.grid, new.rules));
        self.hunts.insert(0, BestHunt { score, ..new });
        self.hunts.truncate(HUNTS_KEPT);
    }

    fn add_time(&mut self, level: Difficulty, seconds: Option<u32>) {
        let best = &mut self.times[level as usize];
        *best = best.iter().copied().chain(seconds).min();
    }
}
