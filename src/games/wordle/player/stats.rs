//! The player's record, by mode.

use serde::{Deserialize, Deserializer, Serialize};

use super::{
    Played, Slot,
    category::{Category, Mode},
};
use crate::games::{
    common::{
        Date, Streak,
        stored::{self, Stored},
    },
    wordle::{Strictness, protocol::Game},
};

/// A win without hints or undo.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Best {
    pub guesses: u32,
    pub date: Date,
    pub strictness: Strictness,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Tally {
    pub played: u32,
    /// The wins in one guess, in two, and so on. The last place holds all longer ones too.
    pub wins: Vec<u32>,
    pub streak: u32,
    pub longest_streak: u32,
    pub hinted: u32,
    /// The fewest guesses first, and among equals the earliest.
    pub best: Vec<Best>,
    /// Calls on Mystery, and how many of them were right.
    pub calls: u32,
    pub right_calls: u32,
}

impl Tally {
    /// Wins in this many guesses or more share a bar.
    pub const LAST_BAR: usize = 21;
    const BEST_KEPT: usize = 5;

    pub fn won(&self) -> u32 {
        self.wins.iter().fold(0, |sum, &wins| sum.saturating_add(wins))
    }

    /// Rounded down, so that 100 means no loss.
    pub fn percent_won(&self) -> u64 {
        u64::from(self.won()) * 100 / u64::from(self.played.max(1))
    }

    fn count(&mut self, played: &Played) {
        let board = &played.game.board;
        bump(&mut self.played, true);
        bump(&mut self.hinted, played.hinted);
        let Some(guesses @ 1..) = board.score() else {
            self.streak = 0;
            return;
        };
        bump(&mut self.streak, true);
        self.longest_streak = self.longest_streak.max(self.streak);
        let bar = guesses.min(Self::LAST_BAR);
        self.wins.resize(self.wins.len().max(bar), 0);
        bump(&mut self.wins[bar - 1], true);
        if !played.hinted && !played.game.undone {
            let (guesses, strictness) = (guesses as u32, board.rules.strictness);
            let place = self.best.partition_point(|best| best.guesses <= guesses);
            let best = Best { guesses, date: played.began, strictness };
            self.best.insert(place, best);
            self.best.truncate(Self::BEST_KEPT);
        }
    }
}

fn bump(count: &mut u32, happened: bool) {
    *count = count.saturating_add(happened.into());
}

/// The result of one daily word.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Day {
    pub date: Date,
    /// `None` for a loss.
    pub guesses: Option<u32>,
    /// It was begun on its own day, and not from the archive.
    pub on_time: bool,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Stats {
    #[serde(deserialize_with = "sound_tallies")]
    tallies: Vec<(Category, Tally)>,
    days: Vec<Day>,
}

/// The page draws a bar for each count of wins, and a line for each best score.
fn sound_tallies<'de, D: Deserializer<'de>>(from: D) -> Result<Vec<(Category, Tally)>, D::Error> {
    let fits = |it: &Tally| it.wins.len() <= Tally::LAST_BAR && it.best.len() <= Tally::BEST_KEPT;
    let all_fit = |tallies: &Vec<_>| tallies.iter().all(|(_, tally)| fits(tally));
    stored::only_if(from, all_fit, "a record has too many scores")
}

impl Stored for Stats {
    const FORMAT: &'static str = "wordle.stats";
}

impl Stats {
    /// The categories that have been played.
    pub fn categories(&self) -> impl Iterator<Item = Category> {
        self.tallies.iter().map(|(category, _)| *category)
    }

    pub fn day(&self, date: Date) -> Option<Day> {
        self.days.iter().copied().find(|day| day.date == date)
    }

    /// The daily streak counts days in a row, and the others count wins in a row.
    pub fn tally(&self, category: Category, today: Date) -> Tally {
        let held = self.tallies.iter().find(|(own, _)| *own == category);
        let mut tally = held.map(|(_, tally)| tally.clone()).unwrap_or_default();
        if category.mode == Mode::Daily {
            let wins = self.days.iter().filter(|day| day.on_time && day.guesses.is_some());
            let Streak { current, longest } = Streak::of(wins.map(|day| day.date), today);
            let lost_today = self.day(today).is_some_and(|day| day.guesses.is_none());
            tally.streak = if lost_today { 0 } else { current };
            tally.longest_streak = longest;
        }
        tally
    }

    /// Counts whatever ended between two states of a game: the game, or the call on Mystery.
    pub fn record(&mut self, before: &Game, after: &Played) {
        if before.board.outcome.is_none() && after.is_over() && self.is_first_attempt(after) {
            self.tally_mut(after.category()).count(after);
        }
        if let (None, Some(verdict)) = (before.verdict, after.game.verdict) {
            let tally = self.tally_mut(after.category());
            bump(&mut tally.calls, true);
            bump(&mut tally.right_calls, verdict.is_right());
        }
    }

    /// Notes a daily result, unless that day already has one.
    fn is_first_attempt(&mut self, played: &Played) -> bool {
        let Slot::Daily(date) = played.slot else { return true };
        let first = self.day(date).is_none();
        if first {
            let guesses = played.game.board.score().map(|guesses| guesses as u32);
            self.days.push(Day { date, guesses, on_time: played.began == date });
        }
        first
    }

    fn tally_mut(&mut self, category: Category) -> &mut Tally {
        let index =
            self.tallies.iter().position(|(own, _)| *own == category).unwrap_or_else(|| {
                self.tallies.push((category, Tally::default()));
                self.tallies.len() - 1
            });
        &mut self.tallies[index].1
    }
}
