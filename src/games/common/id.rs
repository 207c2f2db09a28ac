//! The lasting identity of a game, or of a result.

use std::{fmt, hash::Hasher, str::FromStr};

use serde::{Deserialize, Serialize};

use super::{Date, stored, stored_as_text};

/// It is safe in a storage key and in an address.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Id(String);

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("that is not the id of a saved item")]
pub struct IdError;

impl Id {
    /// For a daily puzzle, which is the same one for everybody.
    pub fn daily(date: Date) -> Self {
        Self(format!("day-{date}"))
    }

    /// For one of a day's several puzzles, such as its word in another language.
    pub fn daily_edition(date: Date, edition: &str) -> Self {
        Self(format!("day-{date}--{edition}"))
    }

    /// For what came by a link or in a file. The same content has the same id in every browser.
    pub fn of(content: &(impl Serialize + ?Sized)) -> Self {
        Self(format!("of-{:016x}", fingerprint(&stored::json(&content))))
    }

    /// For what a user starts. With a fresh `seed`, no id comes twice.
    pub fn own(seed: u64) -> Self {
        Self(format!("own-{seed:016x}"))
    }

    pub fn is_own(&self) -> bool {
        self.0.starts_with("own-")
    }

    /// The date of a daily puzzle.
    pub fn date(&self) -> Option<Date> {
        self.0
            .strip_prefix("day-")
            .filter(|_| !self.is_second_version())?
            .split("--")
            .next()?
            .parse()
            .ok()
    }

    /// For a second version of this item, which was played on differently elsewhere.
    pub fn version(&self, content: &str) -> Self {
        Self(format!("{}.{:016x}", self.original(), fingerprint(content)))
    }

    pub fn is_second_version(&self) -> bool {
        self.0.contains('.')
    }

    /// The id that all versions of an item began with.
    pub fn original(&self) -> Self {
        Self(self.0.split('.').next().unwrap_or_default().to_owned())
    }
}

/// Saved ids are made of these, so this must stay 64-bit FNV-1a.
pub(crate) fn fingerprint(text: &str) -> u64 {
    let mut hasher = fnv::FnvHasher::default();
    hasher.write(text.as_bytes());
    hasher.finish()
}

impl fmt::Display for Id {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl FromStr for Id {
    type Err = IdError;

    fn from_str(text: &str) -> Result<Self, IdError> {
        let is_part = |part: &str| {
            (1..=32).contains(&part.len())
                && part.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-')
        };
        text.splitn(2, '.').all(is_part).then(|| Self(text.to_owned())).ok_or(IdError)
    }
}

stored_as_text!(Id);

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ids_read_back_and_never_change() {
        let day = Id::daily(Date::EPOCH);
        // The published FNV-1a of "foobar".
        assert_eq!(day.version("foobar").to_string(), "day-1970-01-01.85944171f73967e8");
        assert_eq!((day.date(), day.version("a").date()), (Some(Date::EPOCH), None));
        assert_eq!(Id::daily_edition(Date::EPOCH, "es").date(), Some(Date::EPOCH));
        for id in [Id::own(u64::MAX).version("a").version("b"), Id::of("text"), day] {
            assert_eq!(id.to_string().parse(), Ok(id));
        }
        for text in ["", "a/b", "a.b.c", ".a", "é"] {
            assert_eq!(text.parse::<Id>(), Err(IdError), "{text}");
        }
    }
}
