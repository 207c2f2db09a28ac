//! The fields of one line of delimited text.
//!
//! A CSV library wants one delimiter for a whole file, but here a title, the rows and a word list
//! may each have their own.

use crate::games::common::escape::csv_unguard;

pub(super) const DELIMITERS: [char; 4] = [',', ';', '\t', '|'];

/// Whether `c` can only be padding in a line with no text.
pub(super) fn is_padding(c: char) -> bool {
    c.is_whitespace() || c == '"' || DELIMITERS.contains(&c)
}

/// Splits at the characters that `is_delimiter` accepts, except inside double quotes.
pub(super) fn split(
    line: &str,
    is_delimiter: impl Fn(char) -> bool + Clone,
) -> impl Iterator<Item = &str> + Clone {
    let mut quoted = false;
    // A lone quote is a typing slip, and must not swallow the rest of the line.
    let has_pairs = line.bytes().filter(|&byte| byte == b'"').count() % 2 == 0;
    line.split(move |c| {
        quoted ^= has_pairs && c == '"';
        !quoted && is_delimiter(c)
    })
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

/// The text of each field, empty ones included.
pub(super) fn texts(line: &str) -> impl Iterator<Item = String> {
    split(line, |c| DELIMITERS.contains(&c))
        .map(|field| csv_unguard(&bare(field).replace("\"\"", "\"")).to_owned())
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
    let parts: Vec<&str> = text.split('"').collect();
    let opens_cell =
        |before: &str| before.is_empty() || before.ends_with(DELIMITERS) || before.ends_with('\n');
    let is_cell = |at: usize| at % 2 == 1 && parts.len() % 2 == 1 && opens_cell(parts[at - 1]);
    let joined = |at| if is_cell(at) { parts[at].replace('\n', " ") } else { parts[at].to_owned() };
    (0..parts.len()).map(joined).collect::<Vec<_>>().join("\"")
}
