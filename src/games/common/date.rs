//! Calendar dates for daily puzzles. A date has no time zone, so clock changes cannot move it.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};
use time::{Duration, Month};

use super::stored_as_text;

/// A day in the years 1 to 9999, written `2027-01-31`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Date(time::Date);

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("That is not a date. Write it like 2027-01-31.")]
pub struct DateError;

impl Date {
    pub const EPOCH: Self = Self::new(1970, 1, 1).expect("it is a date");
    const FIRST: Self = Self::new(1, 1, 1).expect("it is a date");
    const LAST: Self = Self::new(9999, 12, 31).expect("it is a date");

    /// `None` when the calendar has no such day. Months and days count from 1.
    pub const fn new(year: i32, month: u8, day: u8) -> Option<Self> {
        let (1..=9999, 1..=12) = (year, month) else { return None };
        match time::Date::from_calendar_date(year, Month::December.nth_next(month), day) {
            Ok(date) => Some(Self(date)),
            Err(_) => None,
        }
    }

    /// The year, month and day.
    pub fn parts(self) -> (i32, u8, u8) {
        let (year, month, day) = self.0.to_calendar_date();
        (year, month.into(), day)
    }

    /// Stops at the ends of the calendar.
    pub fn plus_days(self, days: i32) -> Self {
        Self(self.0.saturating_add(Duration::days(days.into()))).clamp(Self::FIRST, Self::LAST)
    }

    pub fn days_since(self, earlier: Self) -> i32 {
        self.0.to_julian_day() - earlier.0.to_julian_day()
    }

    /// 0 for Monday to 6 for Sunday.
    pub fn weekday(self) -> u8 {
        self.0.weekday().number_days_from_monday()
    }

    pub fn first_of_month(self) -> Self {
        self.plus_days(1 - i32::from(self.0.day()))
    }

    /// `January 2027`.
    pub fn month_in_words(self) -> String {
        format!("{} {}", self.0.month(), self.0.year())
    }

    /// `31 January 2027`.
    pub fn in_words(self) -> String {
        format!("{} {}", self.0.day(), self.month_in_words())
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (year, month, day) = self.parts();
        write!(f, "{year:04}-{month:02}-{day:02}")
    }
}

impl FromStr for Date {
    type Err = DateError;

    fn from_str(text: &str) -> Result<Self, DateError> {
        let read = || {
            let (year, rest) = text.split_once('-')?;
            let (month, day) = rest.split_once('-')?;
            Self::new(year.parse().ok()?, month.parse().ok()?, day.parse().ok()?)
        };
        read().ok_or(DateError)
    }
}

stored_as_text!(Date);

#[cfg(test)]
mod tests {
    use super::*;

    fn date(text: &str) -> Date {
        text.parse().unwrap()
    }

    #[test]
    fn known_days() {
        assert_eq!(date("1970-01-01"), Date::EPOCH);
        assert_eq!(date("2000-03-01").days_since(Date::EPOCH), 11_017);
        assert_eq!(date("2028-02-28").plus_days(1).in_words(), "29 February 2028");
        assert_eq!(date("2027-01-01").weekday(), 4);
        assert_eq!(date("9999-12-31").plus_days(i32::MAX).to_string(), "9999-12-31");
    }

    #[test]
    fn impossible_days_are_refused() {
        for text in ["2100-02-29", "2027-13-01", "2027-04-31", "2027-01-00", "0-1-1", "today", ""] {
            assert_eq!(text.parse::<Date>(), Err(DateError), "{text}");
        }
    }

    #[test]
    fn print_and_parse_round_trip() {
        for days in (0..=Date::LAST.days_since(Date::FIRST)).step_by(97) {
            let day = Date::FIRST.plus_days(days);
            assert_eq!(date(&day.to_string()), day);
        }
    }
}
