//! What a member is called.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::games::common::stored_as_text;

/// One to twenty characters of any script, on one line.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Name(String);

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum NameError {
    #[error("Enter a name.")]
    Empty,
    #[error("A name has at most 20 characters.")]
    TooLong,
}

impl Name {
    const LONGEST: usize = 20;

    /// The same but for capitals.
    pub fn is_like(&self, other: &Self) -> bool {
        self.0.to_lowercase() == other.0.to_lowercase()
    }

    /// This name if it is free, and else the first free one of `Ann 2`, `Ann 3` and so on.
    pub fn unlike(&self, others: &[&Name]) -> Self {
        let taken = |name: &Self| others.iter().any(|other| other.is_like(name));
        let stem: String = self.0.chars().take(Self::LONGEST - 3).collect();
        let numbered = (2..).map(|number| Self(format!("{} {number}", stem.trim_end())));
        std::iter::once(self.clone())
            .chain(numbered)
            .find(|name| !taken(name))
            .unwrap_or(self.clone())
    }
}

/// Characters that show nothing, or that reorder the text around a name.
fn is_invisible(c: char) -> bool {
    let reorders =
        matches!(c, '\u{200E}' | '\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2060}'..='\u{2069}');
    reorders || matches!(c, '\u{200B}' | '\u{FEFF}') || (c.is_control() && !c.is_whitespace())
}

impl FromStr for Name {
    type Err = NameError;

    fn from_str(text: &str) -> Result<Self, NameError> {
        let name = text.replace(is_invisible, "").split_whitespace().collect::<Vec<_>>().join(" ");
        match name.chars().count() {
            0 => Err(NameError::Empty),
            1..=Self::LONGEST => Ok(Self(name)),
            _ => Err(NameError::TooLong),
        }
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

stored_as_text!(Name);

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_one_short_visible_line() {
        let read = |text: &str| text.parse::<Name>().map(String::from);
        assert_eq!(read("  Zoë\n\t<b>\u{202E}\u{7} ").as_deref(), Ok("Zoë <b>"));
        assert_eq!(read(" \u{200B}"), Err(NameError::Empty));
        assert_eq!(read(&"é".repeat(21)), Err(NameError::TooLong));
    }

    #[test]
    fn namesakes_are_numbered() {
        let [ann, second, long] =
            ["ann", "Ann 2", &"x".repeat(20)].map(|n| n.parse::<Name>().unwrap());
        assert_eq!("Ann".parse::<Name>().unwrap().unlike(&[&ann, &second]).0, "Ann 3");
        assert_eq!(long.unlike(&[&long]).0, "x".repeat(17) + " 2");
    }
}
