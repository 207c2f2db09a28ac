//! The entries of one line, without their bullets, numbers and quotes.

use super::Style;
use crate::games::{
    common::escape::csv_unguard,
    read::{Line, is_delimiter},
};

const BULLETS: &str = "-–—*•·◦▪●○■□☐✓>+\u{F0B7}";

pub(super) fn has_letters(text: &str) -> bool {
    text.contains(char::is_alphabetic)
}

/// The words between spaces.
pub(super) fn words(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split_whitespace().map(bare).filter(|word| has_letters(word))
}

/// Whether `text` starts with a bullet or a number.
pub(super) fn is_marked(text: &str) -> bool {
    text.trim_start_matches('(').starts_with(|c: char| c.is_numeric() || BULLETS.contains(c))
}

/// `text` after a bullet or a number with its dot: `- `, `1.`, `(2)`, `c) `.
pub(super) fn unmarked(text: &str) -> &str {
    let is_gap = |c: char| c.is_whitespace() || is_delimiter(c);
    let inner = text.trim_start_matches('(');
    let digits = inner.trim_start_matches(char::is_numeric);
    let numbered = digits.strip_prefix(['.', ')', ':']).filter(|_| digits.len() < inner.len());
    let lettered = inner
        .strip_prefix(char::is_lowercase)
        .and_then(|it| it.strip_prefix(')').or(it.strip_prefix(". ")));
    let bulleted = text.strip_prefix(|c| BULLETS.contains(c)).filter(|it| it.starts_with(is_gap));
    numbered.or(lettered).or(bulleted).unwrap_or(text).trim_start_matches(is_gap)
}

/// Without what may stand round a word.
fn bare(text: &str) -> &str {
    let text = text.trim_matches(|c: char| c.is_whitespace() || "\"“”„[]{}*`".contains(c));
    let text = csv_unguard(text).trim_end_matches(['.', '!', '。']);
    text.strip_prefix(['\'', '‘']).and_then(|it| it.strip_suffix(['\'', '’'])).unwrap_or(text)
}

/// An entry without its bullet, its number and its quotes.
pub(crate) fn unwrapped(entry: &str) -> &str {
    bare(unmarked(bare(entry)))
}

#[derive(Clone, Copy)]
pub(super) struct Splitter {
    /// Most lines have a number or a bullet, so one that stands alone is no part of a word.
    drops_marks: bool,
    /// How many spaces part two columns. Two in one line alone are a slip.
    gap: &'static str,
}

impl Splitter {
    pub(super) fn new(sample: &[Line], style: Style) -> Self {
        let is_usual = |has: fn(&str) -> bool| {
            sample.len() > 1
                && sample.iter().filter(|it| has(it.trimmed())).count() * 2 > sample.len()
        };
        Self {
            drops_marks: style == Style::SingleWords
                || is_usual(|text| text.split(' ').any(is_marked)),
            gap: if is_usual(|text| text.contains("  ")) { "  " } else { "   " },
        }
    }

    /// Splits at delimiters, at wide gaps and at the numbers of a list in two columns.
    pub(super) fn pieces(self, text: &str) -> impl Iterator<Item = &str> {
        let cells = text.split(is_delimiter).flat_map(move |cell| cell.split(self.gap)).enumerate();
        let cells = cells.map(|(at, cell)| match cell.strip_prefix(" and ") {
            Some(last) if at > 1 => last,
            _ => cell,
        });
        let pieces = cells.flat_map(move |cell| self.between_marks(cell)).map(move |piece| {
            unwrapped(piece).trim_start_matches(|c| self.drops_marks && BULLETS.contains(c))
        });
        pieces.filter(|piece| has_letters(piece))
    }

    fn between_marks(self, mut rest: &str) -> impl Iterator<Item = &str> {
        let is_mark = move |word: &str| {
            let is_plain = word.ends_with(['.', ')']) || word.starts_with('•');
            is_marked(word) && !has_letters(word) && (is_plain || self.drops_marks)
        };
        std::iter::from_fn(move || {
            let (all, mut end) = (Some(rest).filter(|rest| !rest.is_empty())?, 0);
            for word in all.split_inclusive(' ') {
                if end > 0 && is_marked(word) && has_letters(word) && unmarked(word) != word {
                    break;
                }
                rest = &rest[word.len()..];
                if is_mark(word.trim()) {
                    break;
                }
                end += word.len();
            }
            Some(&all[..end])
        })
    }
}
