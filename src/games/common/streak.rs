//! Streaks of daily puzzles.

use std::collections::BTreeSet;

use super::Date;

/// Runs of days in a row.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Streak {
    /// The run that ends today or, while today is still open, yesterday.
    pub current: u32,
    pub longest: u32,
}

impl Streak {
    pub fn of(days: impl IntoIterator<Item = Date>, today: Date) -> Self {
        let mut streak = Self::default();
        let (mut run, mut previous) = (0, None);
        for day in BTreeSet::from_iter(days) {
            run = if previous == Some(day.plus_days(-1)) { run + 1 } else { 1 };
            previous = Some(day);
            streak.longest = streak.longest.max(run);
            if matches!(today.days_since(day), 0 | 1) {
                streak.current = run;
            }
        }
        streak
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_skipped_day_ends_the_streak() {
        let date = |text: &str| text.parse::<Date>().unwrap();
        let wins = ["2026-12-30", "2027-01-01", "2026-12-31"].map(date);
        let on = |today| Streak::of(wins, date(today));
        assert_eq!(on("2027-01-01"), Streak { current: 3, longest: 3 });
        assert_eq!(on("2027-01-02"), Streak { current: 3, longest: 3 });
        assert_eq!(on("2027-01-03"), Streak { current: 0, longest: 3 });
    }
}
