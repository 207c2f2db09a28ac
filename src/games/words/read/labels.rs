//! Headings such as `Words:`, which say what the text after them is.

use super::fields::{self, DELIMITERS};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Label {
    Title,
    Words,
    Message,
    Answers,
}

const NAMES: [(Label, &[&str]); 4] = [
    (Label::Title, &["title"]),
    (
        Label::Words,
        &[
            "word",
            "words",
            "word list",
            "wordlist",
            "word bank",
            "words to find",
            "find",
            "find the words",
            "find these words",
            "hidden words",
            "vocabulary",
        ],
    ),
    (Label::Message, &["message", "hidden message"]),
    (Label::Answers, &["answers", "answer key", "key", "solution"]),
];

impl Label {
    pub(super) fn named(name: &str) -> Option<Self> {
        let name = name.trim_matches(fields::is_padding);
        let has_name = |names: &[&str]| names.iter().any(|known| known.eq_ignore_ascii_case(name));
        NAMES.iter().find(|(_, names)| has_name(names)).map(|(label, _)| *label)
    }

    /// The label before a colon, and the rest of the line.
    pub(super) fn with_colon(line: &str) -> Option<(Self, &str)> {
        let (name, rest) = line.split_once(':')?;
        let is_quoted = name.trim_start().starts_with('"');
        let rest = match rest.strip_prefix('"') {
            Some(after) if is_quoted => after,
            None if is_quoted => rest.trim_end_matches(fields::is_padding),
            _ => rest,
        };
        Some((Self::named(name)?, rest))
    }
}

/// The text after a label: the next cell in a spreadsheet, or else the rest of the line as it is.
pub(super) fn value(rest: &str) -> String {
    if rest.starts_with(DELIMITERS) { fields::prose(rest) } else { rest.trim().to_owned() }
}
