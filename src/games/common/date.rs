//! Calendar dates for daily puzzles. A date has no time zone, so clock changes cannot move it.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use super::stored_as_text;

/// A day in the years 1 to 9999, written `2027-01-31`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Date {
    /// Days since 1970-01-01.
    days: i32,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("That is not a date. Write it like 2027-01-31.")]
pub struct DateError;

const MONTHS: [&str; 12] = [
    "January",
    "February",
    "March",
    "April",
    "May",
    "June",
    "July",
    "August",
    "September",
    "October",
    "November",
    "December",
];

impl Date {
    /// 1970-01-01.
    pub const EPOCH: Self = Self { days: 0 };
    const FIRST: Self = Self { days: days_before_year(1) };
    const LAST: Self = Self { days: days_before_year(10_000) - 1 };

    /// `None` when the calendar has no such day. Months and days count from 1.
    pub const fn new(year: i32, month: u8, day: u8) -> Option<Self> {
        if !matches!((year, month, day), (1..=9999, 1..=12, 1..)) || day > month_length(year, month)
        {
            return None;
        }
        let mut days = days_before_year(year) + day as i32 - 1;
        let mut earlier = 1;
        while earlier < month {
            days += month_length(year, earlier) as i32;
            earlier += 1;
        }
        Some(Self { days })
    }

    /// The year, month and day.
    pub fn parts(self) -> (i32, u8, u8) {
        let mut year = self.days_since(Self::FIRST) / 365 + 1;
        while days_before_year(year) > self.days {
            year -= 1;
        }
        let (mut month, mut rest) = (1, self.days - days_before_year(year));
        while rest >= i32::from(month_length(year, month)) {
            rest -= i32::from(month_length(year, month));
            month += 1;
        }
        (year, month, rest as u8 + 1)
    }

    /// Stops at the ends of the calendar.
    pub fn plus_days(self, days: i32) -> Self {
        Self { days: self.days.saturating_add(days) }.clamp(Self::FIRST, Self::LAST)
    }

    pub fn days_since(self, earlier: Self) -> i32 {
        self.days - earlier.days
    }

    /// 0 for Monday to 6 for Sunday.
    pub fn weekday(self) -> u8 {
        (self.days + 3).rem_euclid(7) as u8
    }

    pub fn month_name(self) -> &'static str {
        MONTHS[usize::from(self.parts().1 - 1)]
    }

    /// `31 January 2027`.
    pub fn in_words(self) -> String {
        let (year, _, day) = self.parts();
        format!("{day} {} {year}", self.month_name())
    }
}

const fn month_length(year: i32, month: u8) -> u8 {
    match month {
        2 if days_before_year(year + 1) - days_before_year(year) == 366 => 29,
        2 => 28,
        4 | 6 | 9 | 11 => 30,
        _ => 31,
    }
}

const fn days_before_year(year: i32) -> i32 {
    const DAYS_BEFORE_1970: i32 = 719_162;
    let years = year - 1;
    years * 365 + years / 4 - years / 100 + years / 400 - DAYS_BEFORE_1970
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
        for days in (Date::FIRST.days..=Date::LAST.days).step_by(97) {
            let day = Date { days };
            assert_eq!(date(&day.to_string()), day);
        }
    }
}
