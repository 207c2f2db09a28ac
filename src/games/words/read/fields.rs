//! The fields of one line of delimited text.

pub(super) use crate::games::common::text::table::DELIMITERS;
use crate::games::common::{escape::csv_unguard, text::table::split};

/// Whether `c` can only be padding in a line with no text.
pub(super) fn is_padding(c: char) -> bool {
    c.is_whitespace() || c == '"' || DELIMITERS.contains(&c)
}

/// A field without the spaces and the pair of quotes around it.
pub(super) fn bare(field: &str) -> &str {
    let field = field.trim();
    let inside = |quote| field.strip_prefix(quote)?.strip_suffix(quote);
    inside('"')
        .or_else(|| inside('\'').filter(|text| text.chars().count() == 1))
        .unwrap_or(field)
        .trim()
}

/// Each field, empty ones included.
pub(super) fn all(line: &str) -> impl Iterator<Item = &str> {
    split(line, |c| DELIMITERS.contains(&c)).map(bare)
}

/// The text that each field stands for.
pub(super) fn texts(line: &str) -> impl Iterator<Item = String> {
    all(line).map(|field| csv_unguard(&field.replace("\"\"", "\"")).to_owned())
}

/// A line of prose, without the empty cells that a spreadsheet pads it with.
pub(super) fn prose(line: &str) -> String {
    let mut filled = texts(line).filter(|text| !text.is_empty());
    match (filled.next(), filled.next()) {
        (Some(only), None) => only,
        _ => line.trim_matches(|c| c != '"' && is_padding(c)).to_owned(),
    }
}

/// Blanks the fences of a Markdown code block, which keeps the other lines' numbers.
pub(super) fn without_fences(text: &str) -> String {
    text.lines().flat_map(|line| [if line.starts_with("```") { "" } else { line }, "\n"]).collect()
}

/// Joins the lines of a quoted cell, such as a clue with a line break in it.
pub(super) fn without_breaks_in_cells(text: &str) -> String {
    let has_pairs = text.matches('"').count().is_multiple_of(2);
    let (mut joined, mut opens_cell) = (String::with_capacity(text.len()), false);
    for (at, part) in text.split_inclusive('"').enumerate() {
        match has_pairs && at % 2 == 1 && opens_cell {
            true => joined += &part.replace('\n', " "),
            false => joined += part,
        }
        let before_quote = part.chars().nth_back(1);
        opens_cell = before_quote.is_none_or(|c| c == '\n' || DELIMITERS.contains(&c));
    }
    joined
}
