//! The search for many words at once, in all eight directions.
//!
//! Three letters in a row pick a short list of patterns from a table, and usually an empty one. An
//! Aho-Corasick automaton reads a line as quickly, but building it takes longer than this whole
//! search.

use super::{Axis, Cell, Grid, Letter, SHORTEST_WORD, Span, Word, grid::stride};

/// Five bits of each of a word's first three letters.
const KEYS: usize = 1 << (5 * SHORTEST_WORD);

/// Up to this many patterns are compared one by one.
const FEW: usize = 4;

/// A word as it reads along a line: forwards, or backwards so that each line is read only once.
struct Pattern {
    letters: Word,
    word: usize,
    backwards: bool,
}

pub struct Finder {
    /// In order of their keys, and then of their letters.
    patterns: Vec<Pattern>,
    /// Where each key's patterns start, and where the last key's end.
    starts: Vec<u32>,
}

impl Finder {
    /// Words that are too short to play are never found.
    pub fn new(words: &[Word]) -> Self {
        let mut patterns = Vec::with_capacity(2 * words.len());
        for (word, letters) in words.iter().enumerate().filter(|(_, w)| w.len() >= SHORTEST_WORD) {
            // A palindrome is one occurrence, not two.
            let reversed = Some(letters.reversed()).filter(|reversed| reversed != letters);
            patterns.extend(reversed.map(|letters| Pattern { letters, word, backwards: true }));
            patterns.push(Pattern { letters: letters.clone(), word, backwards: false });
        }
        patterns
            .sort_by(|a, b| (key(&a.letters), &*a.letters).cmp(&(key(&b.letters), &*b.letters)));
        let mut starts = Vec::with_capacity(KEYS + 1);
        for (at, pattern) in patterns.iter().enumerate() {
            starts.resize(key(&pattern.letters) + 1, at as u32);
        }
        starts.resize(KEYS + 1, patterns.len() as u32);
        Self { patterns, starts }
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
        let mut letters = Vec::new();
        for line in lines(width, cells.len() / width) {
            let first = line.start().row * width + line.start().column;
            let step = stride(line.direction().axis(), width);
            letters.clear();
            letters.extend(cells[first..].iter().step_by(step).take(line.length()));
            for (at, key) in letters.windows(SHORTEST_WORD).map(key).enumerate() {
                let group =
                    &self.patterns[self.starts[key] as usize..self.starts[key + 1] as usize];
                if group.is_empty() {
                    continue;
                }
                for_each_prefix(group, &letters[at..], &mut |pattern| {
                    if let Some(span) =
                        Span::new(line.cell(at), line.direction(), pattern.letters.len())
                    {
                        found(pattern.word, if pattern.backwards { span.reversed() } else { span });
                    }
                });
            }
        }
    }
}

/// Different for any three letters from A to Z. Others may share a key, which costs only time.
fn key(letters: &[Letter]) -> usize {
    letters[..SHORTEST_WORD].iter().fold(0, |key, letter| key << 5 | (letter.code() % 32) as usize)
}

/// Offers `found` each of the sorted `patterns` that `text` starts with, narrowing them down a
/// letter at a time.
fn for_each_prefix(mut patterns: &[Pattern], text: &[Letter], found: &mut impl FnMut(&Pattern)) {
    for (depth, &letter) in text.iter().enumerate() {
        if patterns.len() <= FEW {
            break;
        }
        let ended = patterns.partition_point(|pattern| pattern.letters.len() == depth);
        patterns[..ended].iter().for_each(&mut *found);
        let longer = &patterns[ended..];
        let from = longer.partition_point(|pattern| pattern.letters[depth] < letter);
        let to = longer.partition_point(|pattern| pattern.letters[depth] <= letter);
        patterns = &longer[from..to];
    }
    patterns.iter().filter(|pattern| text.starts_with(&pattern.letters)).for_each(found);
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
