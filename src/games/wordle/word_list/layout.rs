//! Finds the entries in a list, however it is laid out.

use crate::games::common::text::table::{Case, DELIMITERS, ends_in_total, split};

/// What people call the column of words. GUESS is left out because it may be an answer.
const COLUMN_NAMES: [&str; 7] =
    ["word", "words", "answer", "answers", "solution", "solutions", "guesses"];

/// A title, a subtitle and a table's header.
const MOST_HEADINGS: usize = 3;

pub(super) struct Layout<'a> {
    pub headings: Vec<&'a str>,
    /// The name of the only column that was read, in a table with several.
    pub column: Option<&'a str>,
    /// Each with its line number.
    pub entries: Vec<(usize, &'a str)>,
}

impl<'a> Layout<'a> {
    /// `fits` tells a word of the list from anything else.
    pub fn of(text: &'a str, fits: &dyn Fn(&str) -> bool) -> Self {
        if let Some(layout) = Self::of_json_object(text) {
            return layout;
        }
        let lines: Vec<(usize, &str)> =
            (1..).zip(text.lines()).filter(|(_, line)| pieces(line).next().is_some()).collect();
        let mut layout = Self { headings: Vec::new(), column: None, entries: Vec::new() };
        let (mut rest, mut table) = (&lines[..], None);
        while table.is_none()
            && layout.headings.len() < MOST_HEADINGS
            && is_heading(rest, layout.headings.last().copied(), fits)
        {
            layout.headings.push(rest[0].1.trim_matches(is_gap));
            table = Table::with_header(rest[0].1);
            rest = &rest[1..];
        }
        layout.column = table.as_ref().map(|table| table.name);
        let total = total_row(rest, table.as_ref());
        for &(number, line) in rest {
            let mut add = |entry| layout.entries.push((number, entry));
            match &table {
                _ if is_comment(line) || total == Some(number) => add(line.trim()),
                Some(table) => table.cell(line).into_iter().for_each(add),
                None => {
                    let (words, definition) = split_definition(line).unzip();
                    let cells = words.unwrap_or(line).split(DELIMITERS);
                    cells.for_each(|cell| split_cell(cell, fits, &mut add));
                    definition.into_iter().for_each(add);
                }
            }
        }
        layout
    }

    /// `{"words": […]}`, such as a word search's export. It is a table with one column to read.
    fn of_json_object(text: &'a str) -> Option<Self> {
        let named = |(at, _): (usize, _)| {
            let name = text[..at].trim_end().strip_suffix(':')?.trim_end().strip_suffix('"')?;
            name.rsplit('"').next().filter(|name| is_column_name(name)).map(|name| (at, name))
        };
        text.trim_start().strip_prefix('{')?;
        let (at, name) = text.match_indices('[').find_map(named)?;
        let lines = (text[..at].lines().count()..).zip(text[at..].split_once(']')?.0.lines());
        let entries = lines.flat_map(|(number, line)| cells(line, ',').map(move |it| (number, it)));
        let entries = entries.filter(|(_, entry)| !entry.is_empty()).collect();
        Some(Self { headings: Vec::new(), column: Some(name), entries })
    }
}

/// The number of a last line that sums the others up. With no header, only a figure shows that
/// there are columns.
fn total_row(lines: &[(usize, &str)], table: Option<&Table>) -> Option<usize> {
    let &(number, last) = lines.last()?;
    let (separator, column) = match table {
        Some(table) => (table.separator, table.index),
        None if last.contains(|c: char| c.is_ascii_digit()) => (separator_of(last)?, 0),
        None => return None,
    };
    ends_in_total(lines, column, |(_, line)| cells(line, separator)).then_some(number)
}

fn separator_of(line: &str) -> Option<char> {
    DELIMITERS.into_iter().find(|&separator| line.contains(separator))
}

/// Everything between separators and spaces, without quotes.
fn pieces(text: &str) -> impl Iterator<Item = &str> {
    text.split(is_gap).map(unquote).filter(|piece| !piece.is_empty())
}

fn is_gap(c: char) -> bool {
    c.is_whitespace() || DELIMITERS.contains(&c)
}

fn unquote(text: &str) -> &str {
    text.trim_matches(|c: char| c.is_whitespace() || "\"'“”‘’[]".contains(c))
}

fn is_comment(line: &str) -> bool {
    line.trim_start().starts_with("# ")
}

pub(super) fn is_column_name(text: &str) -> bool {
    COLUMN_NAMES.iter().any(|name| name.eq_ignore_ascii_case(text))
}

/// Spaces separate words where most of what they separate fits. Otherwise the cell is a phrase,
/// and one entry: `ice cream` does not add CREAM.
fn split_cell<'a>(cell: &'a str, fits: &dyn Fn(&str) -> bool, add: &mut dyn FnMut(&'a str)) {
    let lettered = pieces(cell).filter(|piece| has_letters(piece)).count();
    let fitting = pieces(cell).filter(|piece| fits(piece)).count();
    // No phrase is this long: it is a list of mixed lengths.
    if fitting * 2 > lettered || !(2..=8).contains(&lettered) {
        pieces(cell).for_each(add);
    } else {
        add(unquote(cell));
    }
}

/// A line such as `apple - a fruit`, as its word and the rest.
fn split_definition(line: &str) -> Option<(&str, &str)> {
    let at = [" - ", " – ", " — ", ": "].into_iter().filter_map(|mark| line.find(mark)).min()?;
    let (head, rest) = line.split_at(at);
    let mut lettered = pieces(head).filter(|piece| has_letters(piece));
    let is_word = lettered.next().is_some_and(|piece| !is_column_name(piece));
    (is_word && lettered.next().is_none()).then_some((head, rest.trim()))
}

fn has_letters(text: &str) -> bool {
    text.contains(char::is_alphabetic)
}

/// Whether the first of these lines is a title or a header, under the heading `above` it.
fn is_heading(lines: &[(usize, &str)], above: Option<&str>, fits: &dyn Fn(&str) -> bool) -> bool {
    let [(number, line), rest @ ..] = lines else { return false };
    let size = pieces(line).count();
    let fitting = pieces(line).filter(|piece| fits(piece)).count();
    let named = pieces(line).any(is_column_name) && (size <= 3 || fitting * 2 <= size);
    let [(next_number, next), ..] = rest else { return named && fitting < size };
    if !is_comment(line) && split_definition(line).is_some() && split_definition(next).is_some() {
        return false;
    }
    let below = || rest.iter().flat_map(|(_, line)| pieces(line));
    let is_phrase = size > 1 && !line.trim_matches(is_gap).contains(DELIMITERS);
    let unlike_the_rest = || is_phrase && below().count() == rest.len();
    let set_apart = *next_number > number + 1;
    let rest_is_a_block = rest.len() > 1 && rest[rest.len() - 1].0 - next_number == rest.len() - 1;
    let alone_capitalised = || {
        let all = |wanted| below().filter(|it| has_letters(it)).all(|it| Case::of(it) == wanted);
        pieces(line).all(|piece| Case::of(piece) == Case::Mixed)
            && rest.len() > 1
            && (all(Case::Lower) || all(Case::Upper))
    };
    let heads_numbers = || {
        let is_number = |piece: &str| piece.bytes().all(|it| it.is_ascii_digit() || it == b'.');
        let has_number = |line: &str| pieces(line).any(is_number);
        size > 1 && !has_number(line) && rest.iter().all(|(_, line)| has_number(line))
    };
    is_comment(line)
        || line.trim_end().ends_with(':')
        || (named && (fitting < size || set_apart || Case::of(line) != Case::of(next)))
        || (fitting == 0 && (size > 1 || set_apart || pieces(next).any(is_column_name)))
        || ((set_apart || fitting < size) && unlike_the_rest())
        || (size == 1 && set_apart && rest_is_a_block && !above.is_some_and(is_column_name))
        || ((above.is_none() || size > 1) && alone_capitalised())
        || heads_numbers()
}

/// A table whose header names one of several columns as the words.
struct Table<'a> {
    separator: char,
    index: usize,
    name: &'a str,
}

impl<'a> Table<'a> {
    fn with_header(line: &'a str) -> Option<Self> {
        let separator = separator_of(line)?;
        let mut named = cells(line, separator).enumerate().filter(|(_, name)| is_column_name(name));
        let (index, name) = named.next()?;
        let columns = cells(line, separator).filter(|name| !name.is_empty()).count();
        (columns > 1 && named.next().is_none()).then_some(Self { separator, index, name })
    }

    fn cell(&self, line: &'a str) -> Option<&'a str> {
        cells(line, self.separator).nth(self.index).filter(|cell| !cell.is_empty())
    }
}

fn cells(line: &str, separator: char) -> impl Iterator<Item = &str> {
    split(line, move |c| c == separator).map(unquote)
}
