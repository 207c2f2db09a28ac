//! Lines of delimited text, as both kinds of word list hold them.
//!
//! A CSV library wants one delimiter for a whole file, but here a title, the rows and a word list
//! may each have their own.

pub const DELIMITERS: [char; 4] = [',', ';', '\t', '|'];

/// Splits at the characters that `is_delimiter` accepts, except inside double quotes.
pub fn split(line: &str, is_delimiter: impl Fn(char) -> bool) -> impl Iterator<Item = &str> {
    let mut quoted = false;
    // A lone quote is a typing slip, and must not swallow the rest of the line.
    let has_pairs = line.bytes().filter(|&byte| byte == b'"').count() % 2 == 0;
    line.split(move |c| {
        quoted ^= has_pairs && c == '"';
        !quoted && is_delimiter(c)
    })
}

/// Which cases a text's letters are in. A heading is often the one line that differs.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Case {
    Neither,
    Lower,
    Upper,
    Mixed,
}

impl Case {
    pub fn of(text: &str) -> Self {
        match (text.contains(char::is_lowercase), text.contains(char::is_uppercase)) {
            (false, false) => Self::Neither,
            (true, false) => Self::Lower,
            (false, true) => Self::Upper,
            (true, true) => Self::Mixed,
        }
    }
}

/// Whether the last of a table's `rows` sums it up. TOTAL in the `column` of words is a word like
/// any other, unless it is cased unlike the word above, or stands beside the sum of a column.
pub fn ends_in_total<'a, R: Copy, C: Iterator<Item = &'a str>>(
    rows: &[R],
    column: usize,
    cells: impl Fn(R) -> C,
) -> bool {
    let [above @ .., last] = rows else { return false };
    let cell = |row: &R, column| cells(*row).nth(column).unwrap_or_default();
    let label = cell(last, column);
    let is_label =
        ["total", "totals", "grand total"].iter().any(|it| it.eq_ignore_ascii_case(label));
    let stands_out = |row| Case::of(cell(row, column)) != Case::of(label);
    let adds_up = || {
        let numbers = cells(*last).enumerate().filter_map(|(at, cell)| Some((at, amount(cell)?)));
        numbers.last().is_some_and(|(at, total)| {
            let amounts = above.iter().filter_map(|row| amount(cell(row, at)));
            above.len() > 1 && amounts.fold(0, u64::saturating_add) == total
        })
    };
    is_label && (above.last().is_some_and(stands_out) || adds_up())
}

/// A number such as `12` or `0,5`, in thousandths.
fn amount(cell: &str) -> Option<u64> {
    let (whole, fraction) = cell.split_once(['.', ',']).unwrap_or((cell, ""));
    format!("{whole}{fraction:0<3.3}").parse().ok().filter(|_| !whole.is_empty())
}
