//! Worksheets and answer keys as SVG pages. Lengths are in tenths of a millimetre.

mod pen;

use self::pen::{MARGIN, Pen, leading, text_width, wrap};
use super::{Cell, Direction, Puzzle, Word};
use crate::games::common::{Paper, escape::xml, text::count};

const TEXT: usize = 36;
const LINE: usize = leading(TEXT);
const TITLE: usize = 80;
/// For a short list, which a young child may be reading.
const LARGE_TEXT: usize = 54;
const SHORT_LIST: usize = 24;
const LARGEST_CELL: usize = 170;
/// A long list may shrink the grid and its cells to these, and goes on to more pages after that.
const SMALLEST_GRID: usize = 1350;
const SMALLEST_CELL: usize = 50;

/// One side of a puzzle, on as many pages as it needs.
#[derive(Debug, Clone, Copy)]
pub struct Sheet<'a> {
    pub puzzle: &'a Puzzle,
    pub paper: Paper,
    /// The answer key, not the worksheet.
    pub is_key: bool,
    /// Its number in a class set, which pairs a worksheet with its key.
    pub number: Option<usize>,
}

/// All of a sheet's pages as one picture, one under the other.
pub(super) fn picture(puzzle: &Puzzle, paper: Paper, is_key: bool) -> String {
    let sheet = Sheet { puzzle, paper, is_key, number: None };
    let (pages, height) = (sheet.draw(), paper.size().1);
    let shifted =
        |(page, body)| format!(r#"<g transform="translate(0 {})">{body}</g>"#, page * height);
    sheet.svg(pages.len(), &pages.iter().enumerate().map(shifted).collect::<String>())
}

impl Sheet<'_> {
    /// A whole SVG document for each page.
    pub fn pages(self) -> Vec<String> {
        self.draw().iter().map(|body| self.svg(1, body)).collect()
    }

    fn svg(self, pages: usize, body: &str) -> String {
        let (width, height) = (self.paper.size().0, self.paper.size().1 * pages);
        let mm = |length: usize| format!("{}.{}mm", length / 10, length % 10);
        format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{}\" height=\"{}\" \
             viewBox=\"0 0 {width} {height}\" font-family=\"Helvetica, Arial, sans-serif\" \
             font-size=\"{TEXT}\" fill=\"#000\"><title>{}</title>\
             <rect width=\"{width}\" height=\"{height}\" fill=\"#fff\"/>\n{body}</svg>\n",
            mm(width),
            mm(height),
            xml(self.puzzle.title()),
        )
    }

    fn draw(self) -> Vec<String> {
        let (width, height) = self.paper.size();
        let mut pen = Pen { pages: Vec::new(), page: String::new(), y: MARGIN, width, height };
        let size = if self.puzzle.words().len() > SHORT_LIST { TEXT } else { LARGE_TEXT };
        let (notes, list) = (self.notes(pen.room()), self.list(pen.room(), size));
        let blanks = self.blanks(pen.room());
        self.heading(&mut pen);
        let text_height = (notes.len() + 2) * LINE
            + blanks.len() * leading(LARGE_TEXT)
            + list.len() * leading(size);
        let left = height - MARGIN - pen.y;
        let legible = SMALLEST_GRID.max(SMALLEST_CELL * self.puzzle.grid().height()).min(left);
        let grid_height = left.saturating_sub(text_height).max(legible);
        self.grid(&mut pen, grid_height);
        notes.chunks(1).for_each(|line| pen.row(line, 1, TEXT));
        blanks.chunks(1).for_each(|line| pen.row(line, 1, LARGE_TEXT));
        pen.y += LINE / 2;
        list.iter().for_each(|row| pen.row(row, list[0].len(), size));
        pen.pages.push(pen.page);
        pen.pages
    }

    fn heading(self, pen: &mut Pen) {
        let right = pen.width - MARGIN;
        let number = self.number.map(|number| format!("Sheet {number}"));
        let corner = self.is_key.then(|| "Answer key".to_owned()).into_iter().chain(number);
        let corner = corner.collect::<Vec<_>>().join(" · ");
        pen.y += TEXT;
        pen.text(right, TEXT, r#" text-anchor="end""#, &corner);
        if !self.is_key {
            for (label, from, to) in [("Name", MARGIN, 1100), ("Date", 1150, 1650)] {
                pen.text(from, TEXT, "", label);
                let rule = format!("M{} {}H{to}", from + 120, pen.y + 6);
                pen.page += &format!("<path d=\"{rule}\" stroke=\"#000\" stroke-width=\"2\"/>\n");
            }
        }
        let title = self.puzzle.title();
        let size = (TITLE * pen.room() / text_width(title, TITLE).max(1)).clamp(TEXT + 8, TITLE);
        pen.y += LINE;
        for line in wrap(title.split(' '), " ", pen.room(), size).iter().take(4) {
            pen.y += size * 5 / 4;
            pen.text(pen.width / 2, size, r#" text-anchor="middle" font-weight="bold""#, line);
        }
        pen.y += LINE;
    }

    fn grid(self, pen: &mut Pen, room: usize) {
        let grid = self.puzzle.grid();
        let size = (pen.room() / grid.width()).min(room / grid.height()).clamp(1, LARGEST_CELL);
        let (width, height) = (size * grid.width(), size * grid.height());
        let (left, top) = (pen.width.saturating_sub(width) / 2, pen.y);
        let centre =
            |at: Cell| (left + at.column * size + size / 2, top + at.row * size + size / 2);
        if !grid.cells().iter().any(|cell| cell.is_hole()) {
            pen.page += &format!(
                "<rect x=\"{}\" y=\"{}\" width=\"{}\" height=\"{}\" rx=\"24\" fill=\"none\" \
                 stroke=\"#000\" stroke-width=\"3\"/>\n",
                left.saturating_sub(12),
                top - 12,
                width + 24,
                height + 24,
            );
        }
        if self.is_key {
            self.answers(pen, size, &centre);
        }
        let type_size = size * grid.letter_size() / 100;
        pen.page += &format!("<g font-size=\"{}\" text-anchor=\"middle\">\n", type_size * 3 / 5);
        for (at, letter) in grid.cells().iter().enumerate().filter(|(_, cell)| !cell.is_hole()) {
            let (x, y) = centre(grid.cell_at(at));
            pen.page += &format!(r#"<text x="{x}" y="{}">{letter}</text>"#, y + type_size * 3 / 14);
        }
        pen.page += "</g>\n";
        pen.y += height + LINE / 2;
    }

    /// An outline round each word, and a grey square under each letter of the message.
    fn answers(self, pen: &mut Pen, size: usize, centre: &dyn Fn(Cell) -> (usize, usize)) {
        for (x, y) in self.puzzle.message_cells().into_iter().map(centre) {
            let (half, side) = (size * 2 / 5, size * 4 / 5);
            pen.page += &format!(
                "<rect x=\"{}\" y=\"{}\" width=\"{side}\" height=\"{side}\" fill=\"#ddd\"/>",
                x - half,
                y - half,
            );
        }
        for word in self.puzzle.words() {
            let ((x, y), steps) = (centre(word.span.start()), word.span.length() - 1);
            let (turn, length) = match word.span.direction().step() {
                (0, right) => (90 - 90 * right, steps * size),
                (down, 0) => (90 * down, steps * size),
                (down, right) => (down * (90 - 45 * right), steps * size * 1414 / 1000),
            };
            let radius = size * 2 / 5;
            pen.page += &format!(
                "<rect x=\"-{radius}\" y=\"-{radius}\" width=\"{}\" height=\"{}\" rx=\"{radius}\" \
                 transform=\"translate({x} {y}) rotate({turn})\" fill=\"none\" stroke=\"#000\" \
                 stroke-width=\"{}\"/>\n",
                length + 2 * radius,
                2 * radius,
                size / 30 + 1,
            );
        }
    }

    /// The instructions, and on a key the hidden message.
    fn notes(self, room: usize) -> Vec<String> {
        let (words, message) = (self.puzzle.words(), self.puzzle.message());
        let is_used = |way: &Direction| words.iter().any(|word| word.span.direction() == *way);
        let ways: Vec<_> =
            Direction::ALL.into_iter().filter(is_used).map(Direction::name).collect();
        let ways = match &ways[..] {
            [] => return Vec::new(),
            [only] => (*only).to_owned(),
            [_, _, _, _, _, _, ..] => "in any direction".to_owned(),
            [others @ .., last] => format!("{} or {last}", others.join(", ")),
        };
        let mut text = match self.is_key {
            true => "After each word: the row and the column of its first letter.".to_owned(),
            false => format!("Find {}. Words may go {ways}.", count(words.len(), "word")),
        };
        if self.is_key && !message.is_empty() {
            text += &format!(" Hidden message: {message}");
        } else if !message.is_empty() {
            text += " Then read the first leftover letters, row by row, for a hidden message:";
        }
        wrap(text.split(' '), " ", room, TEXT)
    }

    /// A line to write on for each letter of the hidden message.
    fn blanks(self, room: usize) -> Vec<String> {
        let letters = |part| Word::spell(part, self.puzzle.grid().casing()).map_or(0, |w| w.len());
        let parts = self.puzzle.message().split_whitespace().filter(|_| !self.is_key);
        let blanks: Vec<String> = parts.map(|part| "__\u{A0}".repeat(letters(part))).collect();
        wrap(blanks.iter().map(String::as_str), "\u{2003}", room, LARGE_TEXT)
    }

    /// The word list in rows, to be read down each column.
    fn list(self, room: usize, size: usize) -> Vec<Vec<String>> {
        let entry = |word: &super::Listed| match (self.is_key, word.span.start()) {
            (true, at) => format!("{} ({}, {})", word.text, at.row + 1, at.column + 1),
            (false, _) => word.text.clone(),
        };
        let entries: Vec<String> = self.puzzle.words().iter().map(entry).collect();
        let widest = entries.iter().map(|entry| text_width(entry, size)).max().unwrap_or(0);
        let most = if entries.len() > SHORT_LIST { 7 } else { 4 };
        let rows = entries.len().div_ceil((room / (widest + TEXT)).clamp(1, most));
        (0..rows).map(|row| entries.iter().skip(row).step_by(rows).cloned().collect()).collect()
    }
}
