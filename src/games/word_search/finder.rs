//! The search for many words at once, in all eight directions.

use std::collections::HashMap;

use aho_corasick::{AhoCorasick, AhoCorasickKind};

use super::{Axis, Cell, Grid, Letter, SHORTEST_WORD, Span, Word, grid::stride};

/// Up to this many bytes of patterns, a full transition table pays for the time it takes to build.
const TABLE_LIMIT: usize = 20_000;

/// One automaton over the words and their reversals, so that each line is read only once.
pub struct Finder {
    codes: Codes,
    automaton: AhoCorasick,
    /// For each pattern, its word and whether it is that word backwards.
    patterns: Vec<(usize, bool)>,
}

impl Finder {
    /// Words that are too short to play are never found.
    pub fn new(words: &[Word]) -> Self {
        let codes = Codes::new(words);
        let (mut patterns, mut texts) = (Vec::new(), Vec::new());
        for (number, word) in words.iter().enumerate().filter(|(_, w)| w.len() >= SHORTEST_WORD) {
            patterns.push((number, false));
            texts.push(codes.encode(word));
            // A palindrome is one occurrence, not two.
            let reversed = word.reversed();
            if reversed != *word {
                patterns.push((number, true));
                texts.push(codes.encode(&reversed));
            }
        }
        let small = texts.iter().map(Vec::len).sum::<usize>() <= TABLE_LIMIT;
        let automaton = AhoCorasick::builder()
            .kind(small.then_some(AhoCorasickKind::DFA))
            .prefilter(false)
            .build(&texts)
            .expect("a list within the file limit needs far fewer than 2^31 states");
        Self { codes, automaton, patterns }
    }

    /// Calls `found` with the word's number and its place, for every occurrence.
    pub fn scan(&self, grid: &Grid, found: impl FnMut(usize, Span)) {
        self.scan_cells(grid.cells(), grid.width(), found);
    }

    pub(super) fn scan_cells(
        &self,
        cells: &[Letter],
        width: usize,
        mut found: impl FnMut(usize, Span),
    ) {
        let (text, size) = (self.codes.encode(cells), self.codes.size);
        let mut bytes = Vec::new();
        for line in lines(width, cells.len() / width) {
            let first = line.start().row * width + line.start().column;
            let step = stride(line.direction().axis(), width);
            bytes.clear();
            if size == 1 {
                bytes.extend(text[first..].iter().step_by(step).take(line.length()));
            } else {
                bytes.extend(
                    text.chunks(size).skip(first).step_by(step).take(line.length()).flatten(),
                );
            }
            // A match may begin in the middle of a letter that takes several bytes.
            let hits = self.automaton.find_overlapping_iter(&bytes);
            for hit in hits.filter(|hit| hit.start() % size == 0) {
                let (word, backwards) = self.patterns[hit.pattern().as_usize()];
                let start = line.cell(hit.start() / size);
                if let Some(span) = Span::new(start, line.direction(), hit.len() / size) {
                    found(word, if backwards { span.reversed() } else { span });
                }
            }
        }
    }
}

/// Every row, column and diagonal that is long enough for a word.
fn lines(width: usize, height: usize) -> impl Iterator<Item = Span> {
    Axis::ALL.into_iter().flat_map(move |axis| {
        let (tops, sides, side) = match axis {
            Axis::Row => (0..0, 0..height, 0),
            Axis::Column => (0..width, 0..0, 0),
            Axis::MainDiagonal => (0..width, 1..height, 0),
            Axis::OtherDiagonal => (0..width, 1..height, width - 1),
        };
        let tops = tops.map(|column| Cell { row: 0, column });
        tops.chain(sides.map(move |row| Cell { row, column: side })).filter_map(move |start| {
            let (below, right) = (height - start.row, width - start.column);
            let length = match axis {
                Axis::Row => right,
                Axis::Column => below,
                Axis::MainDiagonal => below.min(right),
                Axis::OtherDiagonal => below.min(start.column + 1),
            };
            Span::new(start, axis.forwards(), length).filter(|_| length >= SHORTEST_WORD)
        })
    })
}

/// Numbers the letters of the words from 1, so that every alphabet is searched as plain bytes.
struct Codes {
    beyond_latin: HashMap<Letter, usize>,
    /// Bytes for each letter: one, unless the words use hundreds of different letters.
    size: usize,
}

impl Codes {
    fn new(words: &[Word]) -> Self {
        let mut beyond_latin = HashMap::new();
        for &letter in words.iter().flat_map(|word| word.iter()) {
            if letter.latin_index().is_none() {
                let next = 27 + beyond_latin.len();
                beyond_latin.entry(letter).or_insert(next);
            }
        }
        let size = (26 + beyond_latin.len()).ilog(256) as usize + 1;
        Self { beyond_latin, size }
    }

    fn encode(&self, letters: &[Letter]) -> Vec<u8> {
        let codes = letters.iter().map(|letter| match letter.latin_index() {
            Some(index) => index + 1,
            None if letter.is_hole() => 0,
            None => self.beyond_latin.get(letter).copied().unwrap_or(0),
        });
        match self.size {
            1 => codes.map(|code| code as u8).collect(),
            size => codes.flat_map(|code| code.to_le_bytes().into_iter().take(size)).collect(),
        }
    }
}
