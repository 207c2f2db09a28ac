//! The player's record, by mode.

use serde::{Deserialize, Deserializer, Serialize};

use super::{
    Score,
    category::{Category, Mode},
};
use crate::games::{
    common::{
        Date, Record, Streak,
        stored::{self, Stored},
    },
    wordle::{Daily, Strictness},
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

    fn count(&mut self, score: &Score) {
        bump(&mut self.played, true);
        bump(&mut self.hinted, score.hinted);
        let Some(guesses @ 1..) = score.guesses else {
            self.streak = 0;
            return;
        };
        bump(&mut self.streak, true);
        self.longest_streak = self.longest_streak.max(self.streak);
        bump(self.bar(guesses), true);
        if !score.hinted && !score.undone {
            self.add_best(Best { guesses, date: score.began, strictness: score.strictness });
        }
    }

    /// `guesses` is at least 1.
    fn bar(&mut self, guesses: u32) -> &mut u32 {
        let bar = Self::LAST_BAR.min(guesses as usize);
        self.wins.resize(self.wins.len().max(bar), 0);
        &mut self.wins[bar - 1]
    }

    fn add_best(&mut self, new: Best) {
        self.best.insert(self.best.partition_point(|best| best.guesses <= new.guesses), new);
        self.best.truncate(Self::BEST_KEPT);
    }

    fn add(&mut self, other: &Self) {
        let add = |own: &mut u32, more: u32| *own = own.saturating_add(more);
        add(&mut self.played, other.played);
        add(&mut self.hinted, other.hinted);
        add(&mut self.calls, other.calls);
        add(&mut self.right_calls, other.right_calls);
        (1..).zip(&other.wins).for_each(|(guesses, &wins)| add(self.bar(guesses), wins));
        self.streak = self.streak.max(other.streak);
        self.longest_streak = self.longest_streak.max(other.longest_streak);
        let new: Vec<Best> =
            other.best.iter().filter(|it| !self.best.contains(it)).cloned().collect();
        new.into_iter().for_each(|best| self.add_best(best));
    }

    fn could_become(&self, later: &Self) -> bool {
        let counts = |it: &Self| [it.played, it.hinted, it.calls, it.longest_streak];
        let fifth = later.best.get(Self::BEST_KEPT - 1);
        let is_kept_or_beaten = |best: &Best| {
            later.best.contains(best) || fifth.is_some_and(|it| it.guesses <= best.guesses)
        };
        counts(self).into_iter().zip(counts(later)).all(|(then, now)| then <= now)
            && self.wins.len() <= later.wins.len()
            && self.wins.iter().zip(&later.wins).all(|(then, now)| then <= now)
            && self.best.iter().all(is_kept_or_beaten)
    }
}

fn bump(count: &mut u32, happened: bool) {
    *count = count.saturating_add(happened.into());
}

/// The result of one daily word.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Day {
    #[serde(rename = "date")]
    pub daily: Daily,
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

    pub fn day(&self, daily: Daily) -> Option<Day> {
        self.days.iter().copied().find(|day| day.daily == daily)
    }

    /// The daily streak counts days in a row, and the others count wins in a row.
    pub fn tally(&self, category: Category, today: Date) -> Tally {
        let held = self.tallies.iter().find(|(own, _)| *own == category);
        let mut tally = held.map(|(_, tally)| tally.clone()).unwrap_or_default();
        if category.mode == Mode::Daily {
            let language = category.language;
            let days = self.days.iter().filter(|day| day.daily.language == language);
            let wins = days.filter(|day| day.on_time && day.guesses.is_some());
            let Streak { current, longest } = Streak::of(wins.map(|day| day.daily.date), today);
            let lost_today =
                self.day(Daily { date: today, language }).is_some_and(|day| day.guesses.is_none());
            tally.streak = if lost_today { 0 } else { current };
            tally.longest_streak = longest;
        }
        tally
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

impl Record for Stats {
    type Result = Score;

    fn count(&mut self, score: Score) {
        if score.daily.is_some_and(|daily| self.day(daily).is_some()) {
            return;
        }
        let Score { guesses, began, .. } = score;
        self.days.extend(score.daily.map(|daily| Day {
            daily,
            guesses,
            on_time: began == daily.date,
        }));
        let tally = self.tally_mut(score.category());
        match score.right_call {
            None => tally.count(&score),
            Some(is_right) => {
                bump(&mut tally.calls, true);
                bump(&mut tally.right_calls, is_right);
            }
        }
    }

    fn add(&mut self, other: &Self) {
        other.tallies.iter().for_each(|(category, tally)| self.tally_mut(*category).add(tally));
        for day in &other.days {
            if self.day(day.daily).is_none() {
                self.days.push(*day);
                continue;
            }
            // Both browsers played that day's word.
            let daily = self.tally_mut(Category::daily(day.daily.language));
            daily.played = daily.played.saturating_sub(1);
            if let Some(wins) = day.guesses.filter(|&it| it > 0).map(|it| daily.bar(it)) {
                *wins = wins.saturating_sub(1);
            }
        }
    }

    fn could_become(&self, later: &Self) -> bool {
        let has_grown = |(category, tally): &(Category, Tally)| {
            later.tallies.iter().any(|(same, grown)| same == category && tally.could_become(grown))
        };
        later.days.starts_with(&self.days) && self.tallies.iter().all(has_grown)
    }
}
