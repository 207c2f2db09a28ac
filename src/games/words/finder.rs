//! The search for many words at once, in all eight directions.
//!
//! A few letters in a row pick a short list of patterns from a table, and usually an empty one. An
//! Aho-Corasick automaton reads a line as quickly, but building it takes longer than this whole
//! search.

use super::{Axis, Cell, Grid, Letter, SHORTEST_LISTED, Span, Word, grid::stride};

/// The most letters that make a key. Each gives five bits.
const LONGEST_KEY: usize = 6;

/// Up to this many patterns are compared one by one.
const FEW: usize = 4;

/// A word as it reads along a line: forwards, or backwards so that each line is read only once.
struct Pattern {
    letters: Word,
    word: usize,
    backwards: bool,
}

/// Words of two letters have a table of their own, so that they do not shorten the others' keys.
pub struct Finder(Vec<Table>);

struct Table {
    /// How many letters make a key: as many as the shortest pattern has.
    key_length: usize,
    slot_bits: u32,
    /// In order of their slots, and then of their letters.
    patterns: Vec<Pattern>,
    /// Where each slot's patterns start, and where the last slot's end.
    starts: Vec<u32>,
}

impl Finder {
    /// Words of one letter are never found.
    pub fn new(words: &[Word]) -> Self {
        let (mut pairs, mut longer) = (Vec::new(), Vec::with_capacity(2 * words.len()));
        for (word, letters) in words.iter().enumerate().filter(|it| it.1.len() >= SHORTEST_LISTED) {
            let patterns = if letters.len() == 2 { &mut pairs } else { &mut longer };
            // A palindrome is one occurrence, not two.
            let reversed = Some(letters.reversed()).filter(|reversed| reversed != letters);
            patterns.extend(reversed.map(|letters| Pattern { letters, word, backwards: true }));
            patterns.push(Pattern { letters: letters.clone(), word, backwards: false });
        }
        Self([longer, pairs].into_iter().filter_map(Table::new).collect())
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
        // An eighth of the cells' size, so that reading down a column stays in the cache.
        let digits: Vec<u8> = cells.iter().map(digit).collect();
        for line in lines(width, cells.len() / width) {
            let first = line.start().row * width + line.start().column;
            let step = stride(line.direction().axis(), width);
            for table in &self.0 {
                let digits = (0..line.length()).map(|at| digits[first + at * step]);
                table.scan(digits, |at, patterns| {
                    let letters = (at..line.length()).map(|at| cells[first + at * step]);
                    for_each_prefix(patterns, letters, |it| {
                        let span = Span::new(line.cell(at), line.direction(), it.letters.len());
                        if let Some(span) = span {
                            found(it.word, if it.backwards { span.reversed() } else { span });
                        }
                    });
                });
            }
        }
    }
}

impl Table {
    fn new(patterns: Vec<Pattern>) -> Option<Self> {
        let key_length = patterns.iter().map(|it| it.letters.len()).min()?.min(LONGEST_KEY);
        let slot_bits = (patterns.len().ilog2() + 4).clamp(15, 20);
        let mut table = Self { key_length, slot_bits, patterns: Vec::new(), starts: Vec::new() };
        let slot =
            |it: &Pattern| table.slot(it.letters[..key_length].iter().map(digit).fold(0, push));
        let mut slotted: Vec<_> = patterns.into_iter().map(|it| (slot(&it), it)).collect();
        slotted.sort_by(|a, b| (a.0, &*a.1.letters).cmp(&(b.0, &*b.1.letters)));
        for (at, (slot, _)) in slotted.iter().enumerate() {
            table.starts.resize(slot + 1, at as u32);
        }
        table.starts.resize((1 << slot_bits) + 1, slotted.len() as u32);
        table.patterns = slotted.into_iter().map(|(_, pattern)| pattern).collect();
        Some(table)
    }

    /// The slot of the last letters of `key`. Other letters may share it, which costs only time.
    fn slot(&self, key: u32) -> usize {
        let key = key & ((1 << (5 * self.key_length)) - 1);
        let fits = 5 * self.key_length as u32 <= self.slot_bits;
        (if fits { key } else { key.wrapping_mul(0x9E37_79B1) >> (32 - self.slot_bits) }) as usize
    }

    /// Offers `found` each place along a line where patterns may start, and those patterns.
    fn scan(&self, mut digits: impl Iterator<Item = u8>, mut found: impl FnMut(usize, &[Pattern])) {
        let mut key = digits.by_ref().take(self.key_length - 1).fold(0, push);
        for (at, digit) in digits.enumerate() {
            key = push(key, digit);
            let slot = self.slot(key);
            let (start, end) = (self.starts[slot] as usize, self.starts[slot + 1] as usize);
            if start < end {
                found(at, &self.patterns[start..end]);
            }
        }
    }
}

/// The five bits that a letter gives to a key.
fn digit(letter: &Letter) -> u8 {
    (letter.code() % 32) as u8
}

fn push(key: u32, digit: u8) -> u32 {
    key << 5 | u32::from(digit)
}

/// Offers `found` each of the sorted `patterns` that `text` starts with, narrowing them down a
/// letter at a time.
fn for_each_prefix(
    mut patterns: &[Pattern],
    text: impl Iterator<Item = Letter> + Clone,
    mut found: impl FnMut(&Pattern),
) {
    for (depth, letter) in text.clone().enumerate() {
        if patterns.len() <= FEW {
            break;
        }
        let ended = patterns.partition_point(|pattern| pattern.letters.len() == depth);
        patterns[..ended].iter().for_each(&mut found);
        let longer = &patterns[ended..];
        let from = longer.partition_point(|pattern| pattern.letters[depth] < letter);
        let to = longer.partition_point(|pattern| pattern.letters[depth] <= letter);
        patterns = &longer[from..to];
    }
    let is_start =
        |it: &&Pattern| text.clone().take(it.letters.len()).eq(it.letters.iter().copied());
    patterns.iter().filter(is_start).for_each(found);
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
            Span::new(start, axis.forwards(), length).filter(|_| length >= SHORTEST_LISTED)
        })
    })
}
