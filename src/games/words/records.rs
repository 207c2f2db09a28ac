//! Best scores, best times and the daily streak.

use serde::{Deserialize, Serialize};

use super::{Checklist, Difficulty, Hunt, Origin, Puzzle, Rules};
use crate::games::common::{Date, Streak, stored::Stored};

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

impl Records {
    /// Adds a hunt that has ended.
    pub fn add_hunt(&mut self, puzzle: &Puzzle, hunt: &Hunt) {
        if hunt.hints_taken() > 0 || hunt.verdicts().is_empty() {
            return;
        }
        let (grid, rules) = (puzzle.grid().fingerprint(), hunt.rules());
        let score = hunt.total().max(self.best_score(puzzle, rules).unwrap_or(i64::MIN));
        self.hunts.retain(|best| (best.grid, best.rules) != (grid, rules));
        self.hunts.insert(0, BestHunt { grid, title: puzzle.title().to_owned(), rules, score });
        self.hunts.truncate(HUNTS_KEPT);
    }

    /// Adds a word list that is complete.
    pub fn add_checklist(&mut self, game: &Checklist) {
        self.solved = self.solved.saturating_add(1);
        if let Origin::Daily(date) = game.origin() {
            // A second go at the same grid would be an easy record.
            if self.has_solved(date) {
                return;
            }
            self.days.push(date);
        }
        if let Some(difficulty) = game.origin().difficulty().filter(|_| game.hints_taken() == 0) {
            let best = &mut self.times[difficulty as usize];
            *best = Some(game.seconds().min(best.unwrap_or(u32::MAX)));
        }
    }

    pub fn best_score(&self, puzzle: &Puzzle, rules: Rules) -> Option<i64> {
        let key = (puzzle.grid().fingerprint(), rules);
        self.hunts.iter().find(|best| (best.grid, best.rules) == key).map(|best| best.score)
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
}
