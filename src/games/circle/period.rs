//! The days that a table covers.

use crate::games::common::Date;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Span {
    Day,
    /// From Monday to Sunday.
    Week,
    Month,
}

/// The day, week or month that has `date` in it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Period {
    pub span: Span,
    pub date: Date,
}

impl Period {
    pub fn first(self) -> Date {
        match self.span {
            Span::Day => self.date,
            Span::Week => self.date.plus_days(-i32::from(self.date.weekday())),
            Span::Month => self.date.first_of_month(),
        }
    }

    pub fn last(self) -> Date {
        match self.span {
            Span::Day => self.date,
            Span::Week => self.first().plus_days(6),
            Span::Month => self.first().plus_days(31).first_of_month().plus_days(-1),
        }
    }

    pub fn has(self, date: Date) -> bool {
        (self.first()..=self.last()).contains(&date)
    }

    pub fn name(self, today: Date) -> String {
        match (self.span, self.has(today)) {
            (Span::Day, true) => "Today".to_owned(),
            (Span::Day, false) => self.date.in_words(),
            (Span::Week, true) => "This week".to_owned(),
            (Span::Week, false) => format!("Week of {}", self.first().in_words()),
            (Span::Month, _) => self.date.month_in_words(),
        }
    }
}
