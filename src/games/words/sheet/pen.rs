//! Text on SVG pages, which do no wrapping or page breaking of their own.

use crate::games::common::escape::xml;

pub(super) const MARGIN: usize = 150;

/// The distance between lines of text of this size.
pub(super) const fn leading(size: usize) -> usize {
    size * 5 / 3
}

/// Writes down a page, and turns it when it is full.
pub(super) struct Pen {
    pub(super) pages: Vec<String>,
    pub(super) page: String,
    pub(super) y: usize,
    pub(super) width: usize,
    pub(super) height: usize,
}

impl Pen {
    pub(super) fn room(&self) -> usize {
        self.width - 2 * MARGIN
    }

    pub(super) fn text(&mut self, x: usize, size: usize, style: &str, text: &str) {
        // One unbroken word that is wider than the page is squeezed to fit.
        let size = size.min(size * self.room() / text_width(text, size).max(1)).max(1);
        let (y, text) = (self.y, xml(text));
        self.page +=
            &format!("<text x=\"{x}\" y=\"{y}\" font-size=\"{size}\"{style}>{text}</text>\n");
    }

    pub(super) fn row(&mut self, entries: &[String], columns: usize, size: usize) {
        if self.y + leading(size) > self.height - MARGIN {
            self.pages.push(std::mem::take(&mut self.page));
            self.y = MARGIN;
        }
        self.y += leading(size);
        for (column, entry) in entries.iter().enumerate() {
            self.text(MARGIN + column * self.room() / columns, size, "", entry);
        }
    }
}

/// A generous estimate, as the reader's fonts are unknown.
pub(super) fn text_width(text: &str, size: usize) -> usize {
    let hundredths = |c: char| match c {
        ' ' | '\u{A0}' | ',' | '.' | '(' | ')' | 'i' | 'l' => 32,
        '\u{2003}' | '\u{1100}'..='\u{11FF}' | '\u{2E80}'.. | 'W' | 'M' | 'm' => 100,
        _ if c.is_uppercase() => 76,
        _ => 60,
    };
    // A megabyte of text would overflow 32 bits.
    text.chars().map(hundredths).sum::<usize>().saturating_mul(size) / 100
}

pub(super) fn wrap<'a>(
    parts: impl Iterator<Item = &'a str>,
    space: &str,
    room: usize,
    size: usize,
) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for part in parts {
        match lines.last_mut() {
            Some(line) if text_width(&format!("{line}{space}{part}"), size) <= room => {
                line.extend([space, part]);
            }
            _ => lines.push(part.to_owned()),
        }
    }
    lines
}
