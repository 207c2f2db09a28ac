//! Which daily word: each language has its own.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use super::Language;
use crate::games::common::{Date, DateError, Id, stored_as_text};

/// Written `2027-01-31` for English, and otherwise like `2027-01-31_es`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Daily {
    pub date: Date,
    pub language: Language,
}

impl Daily {
    pub fn id(self) -> Id {
        match self.language {
            Language::ENGLISH => Id::daily(self.date),
            other => Id::daily_edition(self.date, other.entry().code),
        }
    }

    /// `31 January 2027`, or `31 January 2027 · Español`.
    pub fn in_words(self) -> String {
        self.date.in_words() + &self.language.suffix(" · ")
    }
}

impl From<Date> for Daily {
    fn from(date: Date) -> Self {
        Self { date, language: Language::ENGLISH }
    }
}

impl fmt::Display for Daily {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.language {
            Language::ENGLISH => self.date.fmt(f),
            other => write!(f, "{}_{other}", self.date),
        }
    }
}

impl FromStr for Daily {
    type Err = DateError;

    fn from_str(text: &str) -> Result<Self, DateError> {
        let (date, code) = text.split_once('_').unwrap_or((text, "en"));
        Ok(Self { date: date.parse()?, language: code.parse().or(Err(DateError))? })
    }
}

stored_as_text!(Daily);
