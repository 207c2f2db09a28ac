//! One line of a matrix file: what form it has, and which letters it holds.

use super::{
    FileError, Place,
    fields::{self, DELIMITERS},
};
use crate::games::{
    common::text::{excerpt, table::Case},
    words::{Casing, Letter, accents::is_mark},
};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Form {
    /// Several words, or no letters at all.
    Prose,
    /// `ABCD`
    Packed,
    /// `A B C D`, or `A,B,C,D`
    Spaced,
}

/// A line that is not blank. Its form is judged loosely, so that a row with a bad cell is still
/// seen as a row, and is refused rather than skipped.
#[derive(Debug, Clone, Copy)]
pub(super) struct TextLine<'a> {
    pub(super) text: &'a str,
    pub(super) number: usize,
    /// How many blank lines come before it.
    pub(super) gap: usize,
    pub(super) form: Form,
    /// Its cells, or in prose its characters other than padding.
    pub(super) width: usize,
    /// How many empty cells it starts with.
    pub(super) indent: usize,
    /// Whether a row number comes before its letters.
    pub(super) numbered: bool,
    delimiter: Option<char>,
}

impl<'a> TextLine<'a> {
    pub(super) fn new(text: &'a str, number: usize, gap: usize) -> Self {
        let inner = text.trim_matches(fields::is_padding);
        let delimiter = DELIMITERS.into_iter().find(|&delimiter| inner.contains(delimiter));
        let form = Form::Prose;
        let mut line =
            Self { text, number, gap, form, width: 0, indent: 0, numbered: false, delimiter };
        let (mut filled, mut single, mut last) = (0, 0, "");
        for (at, field) in line.fields().enumerate() {
            let digits = field.trim_end_matches(['.', ':', ')']);
            if field.is_empty() {
                line.indent += usize::from(at == line.indent);
            } else if at == line.indent && digits.parse::<usize>().is_ok() {
                line.numbered = true;
            } else {
                (filled, single, last) =
                    (filled + 1, single + usize::from(cells(field) == 1), field);
                line.width = at + 1 - line.indent - usize::from(line.numbered);
            }
        }
        let has_letters = inner.contains(|c: char| c.is_alphabetic() || c == '·');
        (line.form, line.width) = match filled {
            1 if has_letters && !last.contains(' ') => (Form::Packed, cells(last)),
            2.. if has_letters && single * 2 > filled => (Form::Spaced, line.width),
            _ => (Form::Prose, inner.split(fields::is_padding).map(cells).sum()),
        };
        line
    }

    pub(super) fn is_like(&self, other: &TextLine) -> bool {
        (self.form, self.width) == (other.form, other.width)
    }

    pub(super) fn place(&self) -> Place {
        Place::TextLine(self.number)
    }

    pub(super) fn case(&self) -> Case {
        Case::of(self.text)
    }

    pub(super) fn excerpt(&self) -> String {
        excerpt(&fields::prose(self.text))
    }

    /// Appends its letters. `indent` and `numbered` say what comes before those in every row.
    pub(super) fn push_cells(
        &self,
        (indent, numbered): (usize, bool),
        casing: Casing,
        letters: &mut Vec<Letter>,
    ) -> Result<(), FileError> {
        let fields = self.fields();
        let margin = usize::from(numbered);
        match self.form {
            Form::Prose => Err(FileError::NotARow { line: self.number, text: self.excerpt() }),
            Form::Packed => {
                let filled = fields.filter(|field| !field.is_empty()).skip(margin);
                push_row(self.place(), filled, false, casing, letters)
            }
            Form::Spaced => {
                let end = self.indent + usize::from(self.numbered) + self.width;
                let fields = fields.take(end).skip(indent.min(self.indent) + margin);
                push_row(self.place(), fields, true, casing, letters)
            }
        }
    }

    fn fields(&self) -> impl Iterator<Item = &'a str> + use<'a> {
        let delimiter = self.delimiter;
        let text = match delimiter {
            // Tabs that indent a row are cells only where tabs also part its letters.
            Some(_) => self.text,
            None => self.text.trim_matches(fields::is_padding),
        };
        text.split(move |c: char| delimiter.map_or(c.is_whitespace(), |d| c == d))
            .map(|field| fields::bare(field.trim_matches(fields::is_padding)))
            .filter(move |field| delimiter.is_some() || !field.is_empty())
    }
}

/// Appends the letters of one row. With `one_each`, every field must be one cell.
pub(super) fn push_row<'a>(
    place: Place,
    fields: impl Iterator<Item = &'a str>,
    one_each: bool,
    casing: Casing,
    letters: &mut Vec<Letter>,
) -> Result<(), FileError> {
    let first = letters.len();
    for field in fields {
        let before = letters.len();
        if let Err(cause) = casing.push_cells(field, letters) {
            let column = if one_each { before } else { letters.len() } - first + 1;
            return Err(FileError::NotALetter { place, column, cause });
        }
        let column = before - first + 1;
        match letters.len() - before {
            0 if one_each => return Err(FileError::EmptyCell { place, column }),
            2.. if one_each => {
                return Err(FileError::CrowdedCell { place, column, text: excerpt(field) });
            }
            _ => {}
        }
    }
    Ok(())
}

/// Whether `text` has a grid of separate letters, which no word list has.
pub(super) fn has_spaced_rows(text: &str) -> bool {
    let lines = text.lines().map(|text| TextLine::new(text, 0, 0));
    lines.filter(|line| line.form == Form::Spaced && line.width >= 3).nth(2).is_some()
}

fn cells(text: &str) -> usize {
    text.chars().filter(|&c| !is_mark(c)).count()
}
