//! The rows of a text or CSV file, and the text around them.

use std::rc::Rc;

use super::{
    FileError, MatrixFile, WordList, extent, fields,
    labels::{self, Label},
    line::{Form, TextLine},
    list::MAX_WORDS,
    lookup::Lookup,
    notices::skipping,
    rows::grid,
};
use crate::games::{
    common::text::{count, table::Case},
    words::{Grid, MAX_CELLS, puzzle::one_line},
};

pub(super) fn read(text: &str) -> Result<MatrixFile, FileError> {
    let mut around = OtherText::default();
    let lines = around.take_labelled(text)?;
    let extent =
        extent::find(&lines).ok_or_else(|| match lines.first().or(around.first.as_ref()) {
            Some(line) => FileError::NoRows { line: line.number, text: line.excerpt() },
            None => FileError::Empty,
        })?;

    let rows = &lines[extent.clone()];
    let grid = Rc::new(grid(rows)?);
    let lookup = Lookup::new(grid.clone());
    around.take_above(&lines[..extent.start]);
    around.take_below(&lines[extent.end..], &lookup);
    around.notices.extend(doubts(rows, &grid));
    around.into_file(grid, &lookup)
}

/// Notices about lines that were read as rows but might have been meant otherwise.
fn doubts(rows: &[TextLine], grid: &Grid) -> Vec<String> {
    let mut notices = Vec::new();
    if let [first, second, rest @ ..] = rows {
        let is_odd = first.case() != second.case();
        if is_odd && rest.iter().all(|row| row.case() == second.case()) {
            notices.push(format!(
                "Line {}, “{}”, was read as a row. If it is a title, put a blank line after it.",
                first.number,
                first.excerpt()
            ));
        }
        let spacing = rows[1..].iter().map(|row| row.gap).min().unwrap_or(0);
        if let Some(row) = rows[1..].iter().find(|row| row.gap > spacing) {
            notices.push(format!("The matrix goes on after a blank line, at line {}.", row.number));
        }
    }
    if rows.iter().all(|row| row.numbered) {
        notices.push("The row numbers were skipped.".to_owned());
    }
    match grid.cells().iter().filter(|cell| cell.is_hole()).count() {
        0 => {}
        holes => {
            notices.push(format!("The shape leaves out {}, marked “·”.", count(holes, "cell")))
        }
    }
    notices
}

/// Everything in a file that is not its matrix.
#[derive(Default)]
struct OtherText<'a> {
    title: String,
    message: String,
    list: String,
    notices: Vec<String>,
    skipped: Vec<TextLine<'a>>,
    first: Option<TextLine<'a>>,
}

impl<'a> OtherText<'a> {
    /// Takes the comments and the labelled sections, and gives the other lines that are not blank.
    fn take_labelled(&mut self, text: &'a str) -> Result<Vec<TextLine<'a>>, FileError> {
        let (mut lines, mut gap, mut section) = (Vec::<TextLine>::new(), 0, None);
        let mut has_rows = false;
        for (text, number) in text.lines().zip(1..) {
            if text.chars().all(fields::is_padding) {
                gap += 1;
                // A list that comes before the matrix ends at a blank line.
                section = section.filter(|_| has_rows || self.list.is_empty());
                continue;
            }
            if is_rule(text) && text.contains(['|', '+', '┼']) {
                continue;
            }
            let line = TextLine::new(text, number, std::mem::take(&mut gap));
            self.first.get_or_insert(line);
            // In a list, KEY is a word like any other.
            let last_row = lines.last().filter(|_| has_rows && (section.is_none() || line.gap > 0));
            match (label(&line, last_row), section) {
                (Some((Label::Title, rest)), _) => self.title = labels::value(rest),
                (Some((Label::Message, rest)), _) => self.message = labels::value(rest),
                (Some((Label::Words, rest)), _) => {
                    section = Some(Label::Words);
                    self.add_words(rest);
                }
                (Some((Label::Answers, _)), _) | (None, Some(Label::Answers)) => {
                    section = has_rows.then_some(Label::Answers);
                    self.skipped.push(line);
                }
                _ if is_comment(text) || is_rule(text) => self.skipped.push(line),
                (None, Some(_)) => self.add_words(text),
                (None, None) if lines.len() > MAX_CELLS + 2 * MAX_WORDS => {
                    return Err(FileError::TooManyCells);
                }
                (None, None) => {
                    let repeats = lines.last().is_some_and(|last| last.width == line.width);
                    has_rows |= line.form == Form::Spaced || line.form == Form::Packed && repeats;
                    lines.push(line);
                }
            }
        }
        Ok(lines)
    }

    fn take_above(&mut self, lines: &[TextLine<'a>]) {
        for line in lines {
            let is_text = line.form != Form::Spaced && line.case() != Case::Neither;
            if self.title.is_empty() && is_text {
                self.title = fields::prose(line.text);
                let (number, title) = (line.number, line.excerpt());
                self.notices.push(format!("Line {number}, “{title}”, was read as the title."));
            } else {
                self.skipped.push(*line);
            }
        }
    }

    fn take_below(&mut self, lines: &[TextLine<'a>], lookup: &Lookup) {
        for line in lines {
            let is_phrase = |text: String| {
                !text.contains(':')
                    && (text.split_whitespace().count() <= 3 || lookup.is_several_words(&text))
            };
            let is_list = line.form != Form::Spaced && fields::texts(line.text).all(is_phrase);
            if is_list { self.add_words(line.text) } else { self.skipped.push(*line) }
        }
    }

    fn add_words(&mut self, line: &str) {
        if !line.trim().is_empty() {
            self.list.extend([line, "\n"]);
        }
    }

    fn into_file(mut self, grid: Rc<Grid>, lookup: &Lookup) -> Result<MatrixFile, FileError> {
        self.skipped.sort_by_key(|line| line.number);
        let notice =
            |line: &TextLine| format!("Line {}, “{}”, was skipped.", line.number, line.excerpt());
        self.notices.extend(skipping(&self.skipped, notice));
        let words = |entry: String| match lookup.is_several_words(&entry) {
            true => entry.split_whitespace().map(str::to_owned).collect(),
            false => vec![entry],
        };
        let entries = self.list.lines().flat_map(fields::texts);
        let list = WordList::from_entries(entries.flat_map(words))?;
        self.notices.extend(list.summary());
        self.notices.extend(list.notices);
        Ok(MatrixFile {
            title: one_line(&self.title),
            grid,
            words: list.words,
            message: one_line(&self.message),
            notices: self.notices,
        })
    }
}

/// A label needs no colon under a matrix, unless it could be a row, as WORDS could.
fn label<'a>(line: &TextLine<'a>, last_row: Option<&TextLine>) -> Option<(Label, &'a str)> {
    Label::with_colon(line.text).or_else(|| {
        let row = last_row?;
        let is_apart = line.gap > row.gap || row.form == Form::Spaced;
        let is_unlike = (line.form, line.width) != (row.form, row.width);
        let label = (is_apart && is_unlike).then(|| Label::named(line.text))??;
        matches!(label, Label::Words | Label::Answers).then_some((label, ""))
    })
}

/// An underline, or a ruled line of a table.
fn is_rule(text: &str) -> bool {
    let is_stroke =
        |c: char| "-=_+:".contains(c) || ('─'..='╿').contains(&c) || fields::is_padding(c);
    text.len() >= 3 && text.chars().all(is_stroke)
}

/// `# note`, `* note` or Excel's `sep=;`, but not a row whose first cell is a wrong character.
fn is_comment(text: &str) -> bool {
    let text = text.trim_start_matches(fields::is_padding);
    let note = ["# ", "// ", "* Words"].iter().find_map(|sign| text.strip_prefix(sign));
    text.starts_with("sep=")
        || note.is_some_and(|note| TextLine::new(note, 0, 0).form != Form::Spaced)
}
