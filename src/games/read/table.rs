//! Lines of cells: what every kind of file becomes.
//!
//! A table is one string, with a separator between cells, so it takes little more memory than its
//! file, and any run of cells is a slice.

use super::{Cause, Note, Stop};
use crate::games::common::{
    escape::csv_unguard,
    text::{excerpt, one_line},
};

const SEPARATOR: char = '\u{1F}';

/// Enough for the tallest grid with the longest list.
const MOST_LINES: usize = 1_300_000;
/// A workbook or a JSON file can use one text many times.
const MOST_BYTES: usize = 20_000_000;

/// Whether `c` parts cells or words, in a file or in a typed list.
pub fn is_delimiter(c: char) -> bool {
    matches!(c, SEPARATOR | ',' | ';' | '\t' | '|' | '、' | '，' | '；' | '،' | '؛')
}

/// What a table was made from.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Form {
    /// With its delimiter.
    Text(char),
    Sheet,
    Json,
    /// A puzzle that we exported as JSON.
    Export,
}

impl Form {
    /// JSON says what each of its parts is, so nothing in it is a heading.
    pub fn is_json(self) -> bool {
        matches!(self, Self::Json | Self::Export)
    }
}

#[derive(Debug)]
pub struct Table {
    pub form: Form,
    /// It was made from records, so its list starts with their keys.
    pub(super) has_header: bool,
    /// What there is to say about the file as a whole.
    pub notes: Vec<Note>,
    text: String,
    /// For each line that is not blank: its number, and how many blank lines come before it.
    places: Vec<(u32, u32)>,
}

impl Table {
    pub(super) fn new(form: Form) -> Self {
        Self { form, has_header: false, notes: Vec::new(), text: String::new(), places: Vec::new() }
    }

    /// Adds line `number`, which starts `gap` lines after the last. A blank one is not kept.
    /// Gives whether it was kept.
    pub(super) fn push(
        &mut self,
        (number, gap): (usize, usize),
        cells: impl IntoIterator<Item = impl AsRef<str>>,
    ) -> Result<bool, Stop> {
        let start = self.text.len();
        for (at, cell) in cells.into_iter().enumerate() {
            self.text.extend((at > 0).then_some(SEPARATOR));
            let plain = |c| if c == '\n' || c == SEPARATOR { ' ' } else { c };
            self.text.extend(cell.as_ref().chars().map(plain));
            if self.text.len() > MOST_BYTES {
                return Err(Cause::OverLimit.says("It holds more than the limit of 20 MB of text."));
            }
        }
        if self.text[start..].chars().all(is_padding) {
            self.text.truncate(start);
            return Ok(false);
        }
        self.text.push('\n');
        self.places.push((number as u32, gap as u32));
        match self.places.len() > MOST_LINES {
            true => Err(Cause::OverLimit.says("It has more than the limit of 1,300,000 lines.")),
            false => Ok(true),
        }
    }

    pub fn lines(&self) -> impl Iterator<Item = Line<'_>> {
        let line = |(text, &(number, gap))| Line { text, number, gap, form: self.form };
        self.text.split('\n').zip(&self.places).map(line)
    }
}

/// A line that is not blank, or a stretch of one.
#[derive(Debug, Clone, Copy)]
pub struct Line<'a> {
    pub text: &'a str,
    number: u32,
    /// How many blank lines come before it.
    pub gap: u32,
    pub form: Form,
}

impl<'a> Line<'a> {
    /// Counted from 1.
    pub fn number(self) -> usize {
        self.number as usize
    }

    /// A stretch of this line.
    pub fn part(self, text: &'a str) -> Self {
        Self { text, ..self }
    }

    /// Each cell, empty ones included.
    pub fn cells(self) -> impl Iterator<Item = &'a str> + Clone {
        self.text.split(SEPARATOR).map(|cell| csv_unguard(cell.trim()))
    }

    pub fn filled(self) -> impl Iterator<Item = &'a str> + Clone {
        self.cells().filter(|cell| !cell.is_empty())
    }

    /// The cells before `column`, and the others.
    pub fn split_at(self, column: usize) -> (Self, Self) {
        let rest = self.text.splitn(column + 1, SEPARATOR).nth(column).unwrap_or_default();
        (self.part(&self.text[..self.text.len() - rest.len()]), self.part(rest))
    }

    /// Without the empty cells that a spreadsheet pads it with.
    pub fn trimmed(self) -> &'a str {
        self.text.trim_matches(|c: char| c == SEPARATOR || c.is_whitespace())
    }

    /// As its writer saw it.
    pub fn prose(self) -> String {
        let between = if let Form::Text(delimiter) = self.form { delimiter } else { ' ' };
        one_line(&csv_unguard(self.trimmed()).replace(SEPARATOR, between.encode_utf8(&mut [0; 4])))
    }

    pub fn excerpt(self) -> String {
        let text = self.trimmed();
        excerpt(&self.part(&text[..text.floor_char_boundary(400)]).prose())
    }

    /// `line 3`, or `row 3` where a file has no lines.
    pub fn place(self) -> String {
        let unit = if matches!(self.form, Form::Text(_)) { "line" } else { "row" };
        format!("{unit} {}", self.number)
    }

    /// `Line 3, “its start”,` to open a sentence.
    pub fn quoted(self) -> String {
        let place = self.place();
        format!("{}{}, “{}”,", place[..1].to_uppercase(), &place[1..], self.excerpt())
    }
}

fn is_padding(c: char) -> bool {
    c.is_whitespace() || c == '"' || is_delimiter(c)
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
