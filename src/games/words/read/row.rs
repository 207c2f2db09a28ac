//! A line as a possible row of a grid.

use crate::games::{
    read::{Case, Form, Line, is_delimiter},
    words::{spelling::clusters, stored_letters},
};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Look {
    /// Several words, or no letters at all.
    Prose,
    /// `ABCD`
    Packed,
    /// `A B C D`, or `A,B,C,D`
    Spaced,
}

/// Its look is judged loosely, so that a row with a bad cell is refused rather than skipped.
#[derive(Debug, Clone, Copy)]
pub(super) struct Row<'a> {
    pub(super) line: Line<'a>,
    pub(super) look: Look,
    /// How many letters it has, or in prose how many characters other than spaces.
    pub(super) width: usize,
    /// Where its own text ends, and the words beside a packed row start.
    end: usize,
}

impl<'a> Row<'a> {
    pub(super) fn new(line: Line<'a>) -> Self {
        let whole = Self::of_whole(line);
        let before_gap = || {
            let end = line.text.find("   ").or(line
                .cells()
                .nth(1)
                .filter(|it| it.is_empty())
                .map(|_| line.split_at(1).0.text.len()))?;
            let own = Self::of_whole(line.part(&line.text[..end]));
            (own.look == Look::Packed && own.width > 4).then_some(Self { line, ..own })
        };
        (whole.look == Look::Prose).then(before_gap).flatten().unwrap_or(whole)
    }

    /// Its own text, and what stands beside that.
    pub(super) fn parts(&self) -> (Line<'a>, Line<'a>) {
        let (own, beside) = self.line.text.split_at(self.end);
        (self.line.part(own), self.line.part(beside))
    }

    fn of_whole(line: Line<'a>) -> Self {
        if is_plain(line) {
            return Self { line, look: Look::Packed, width: line.text.len(), end: line.text.len() };
        }
        let (mut letters, mut signs, mut words, mut width) = (0, 0, 0, 0);
        for field in fields(line).filter(|field| !field.is_empty() && !is_number(field)) {
            let length = cells(line, field).count();
            width += length;
            match field.contains(|c: char| c.is_alphabetic() || c == '·') {
                true if length == 1 => letters += 1,
                true => words += field.split_whitespace().count(),
                false => signs += 1,
            }
        }
        let look = match (letters, signs, words) {
            (1, 0, 0) | (0, 0, 1) => Look::Packed,
            _ if letters > 0 && (letters + signs > words || letters > 4) => Look::Spaced,
            _ => Look::Prose,
        };
        Self { line, look, width, end: line.text.len() }
    }

    pub(super) fn case(&self) -> Case {
        Case::of(self.parts().0.text)
    }

    pub(super) fn is_like(&self, other: &Self) -> bool {
        (self.look, self.width) == (other.look, other.width)
    }

    /// Whether it has one letter, as the tip of a shape does.
    pub(super) fn is_spaced_or_tip(&self) -> bool {
        self.look == Look::Spaced || (self.look, self.width) == (Look::Packed, 1)
    }
}

/// Whether `line` is nothing but A to Z, as most rows of a large grid are.
pub(super) fn is_plain(line: Line) -> bool {
    !line.text.is_empty() && line.text.bytes().all(|byte| byte.is_ascii_alphabetic())
}

/// The cells of a table's line, empty ones included, or else what spaces or other signs part.
pub(super) fn fields(line: Line<'_>) -> impl Iterator<Item = &str> + Clone {
    let is_in_cells = is_in_cells(line);
    let text = if is_in_cells { line.text } else { line.trimmed() };
    let is_delimited = is_in_cells || (text.contains(is_delimiter) && !has_spaced_cell(line));
    let in_cells = is_in_cells.then(|| line.cells()).into_iter().flatten();
    let in_text = (!is_in_cells).then(|| {
        text.split(move |c: char| is_delimiter(c) || (!is_delimited && c.is_whitespace()))
    });
    let all = in_cells.chain(in_text.into_iter().flatten());
    all.map(bare).filter(move |field| is_delimited || !field.is_empty())
}

/// A spreadsheet pads a row that was typed into one cell.
pub(super) fn is_in_cells(line: Line) -> bool {
    let mut filled = line.filled();
    let is_one_cell = filled.next().is_some_and(|it| it.contains(' ') || it.contains(is_delimiter));
    line.cells().nth(1).is_some()
        && !has_spaced_cell(line)
        && (filled.next().is_some() || !is_one_cell)
}

/// `1 | A B C`
fn has_spaced_cell(line: Line) -> bool {
    let is_letter = |text: &&str| text.chars().count() == 1;
    line.filled().take(2).any(|cell| {
        !cell.contains(is_delimiter) && cell.split(' ').take(3).filter(is_letter).count() == 3
    })
}

fn bare(field: &str) -> &str {
    let field = field.trim_matches(|c: char| c.is_whitespace() || "\"[]".contains(c));
    field.strip_prefix('\'').and_then(|it| it.strip_suffix('\'')).unwrap_or(field)
}

/// The text of each cell in a field of `line`.
pub(super) fn cells<'a>(line: Line, field: &'a str) -> impl Iterator<Item = &'a str> + use<'a> {
    let is_stored = line.form == Form::Export && !line.text.contains(' ');
    let stored = is_stored.then(|| stored_letters::cells(field)).into_iter().flatten();
    stored.chain((!is_stored).then(|| clusters(field)).into_iter().flatten())
}

/// `12`, `12.` or `12)`
pub(super) fn is_number(field: &str) -> bool {
    field.trim_end_matches(['.', ':', ')']).parse::<u32>().is_ok()
}
