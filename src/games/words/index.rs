//! The search for one word, with or without the joker.
//!
//! Each letter has a bit for every cell that holds it. Shifting those bits by a line's stride and
//! combining them tests 64 starting cells in one operation.

use std::rc::Rc;

use super::{Axis, Find, Grid, Letter, Rules, Span, Word, grid::stride};

/// How many 64-bit blocks are tested together: enough to vectorise, few enough to give up early.
const BLOCKS: usize = 16;

/// A to Z have a plane each. All other letters share the rest, so a match is only a candidate.
const PLANES: usize = 64;

/// A grid that is ready to be searched.
#[derive(Debug)]
pub struct Index {
    grid: Rc<Grid>,
    /// Empty for a letter that the grid lacks.
    planes: Vec<Vec<u64>>,
}

impl Index {
    pub fn new(grid: Rc<Grid>) -> Self {
        let blocks = grid.cells().len() / 64 + BLOCKS + 2;
        let mut planes = vec![Vec::new(); PLANES];
        for (at, &letter) in grid.cells().iter().enumerate() {
            let plane = &mut planes[plane_of(letter)];
            if plane.is_empty() {
                plane.resize(blocks, 0);
            }
            plane[at / 64] |= 1 << (at % 64);
        }
        Self { grid, planes }
    }

    pub fn grid(&self) -> &Rc<Grid> {
        &self.grid
    }

    /// The first place in the search order: row, column, exact diagonal, joker.
    pub fn find(&self, word: &Word, rules: Rules) -> Option<Find> {
        let exact = rules.axes().iter().find_map(|&axis| self.along(word, axis, false));
        exact.or_else(|| rules.joker.then(|| self.find_with_joker(word)).flatten())
    }

    /// The first place on the main diagonal where at most one letter differs.
    pub fn find_with_joker(&self, word: &Word) -> Option<Find> {
        self.along(word, Axis::MainDiagonal, true)
    }

    fn along(&self, word: &Word, axis: Axis, joker: bool) -> Option<Find> {
        if word.is_empty() || word.len() > self.grid.longest_line(axis) {
            return None;
        }
        let confirm = |start, backwards| {
            let span = Span::new(self.grid.cell_at(start), axis.forwards(), word.len())?;
            let span = if backwards { span.reversed() } else { span };
            Find::at(&self.grid, word, span).filter(|find| joker || find.joker().is_none())
        };
        let stride = stride(axis, self.grid.width());
        self.scan(word, stride, joker, &|start| confirm(start, false))
            .or_else(|| self.scan(&word.reversed(), stride, joker, &|start| confirm(start, true)))
    }

    /// Offers `confirm` each start from which `letters` may follow, `stride` cells apart.
    fn scan(
        &self,
        letters: &[Letter],
        stride: usize,
        joker: bool,
        confirm: &dyn Fn(usize) -> Option<Find>,
    ) -> Option<Find> {
        let starts = self.grid.cells().len().checked_sub((letters.len() - 1) * stride)?;
        (0..starts).step_by(64 * BLOCKS).find_map(|first| {
            let blocks = self.candidates(letters, first, stride, joker)?;
            blocks.into_iter().enumerate().find_map(|(block, bits)| {
                set_bits(bits).find_map(|bit| confirm(first + 64 * block + bit))
            })
        })
    }

    /// A bit for each start from `first` on that matches. `None` as soon as none can.
    fn candidates(
        &self,
        letters: &[Letter],
        first: usize,
        stride: usize,
        joker: bool,
    ) -> Option<[u64; BLOCKS]> {
        let mut joker_left = [if joker { u64::MAX } else { 0 }; BLOCKS];
        let mut alive = [u64::MAX; BLOCKS];
        for (index, &letter) in letters.iter().enumerate() {
            let at = first + index * stride;
            let plane = self.planes[plane_of(letter)].get(at / 64..);
            let bits = plane.and_then(<[u64]>::first_chunk).unwrap_or(&[0; BLOCKS + 1]);
            let (shift, mut any) = (at % 64, 0);
            for block in 0..BLOCKS {
                let same = bits[block] >> shift | bits[block + 1] << 1 << (63 - shift);
                alive[block] = alive[block] & same | joker_left[block];
                joker_left[block] &= same;
                any |= alive[block];
            }
            if any == 0 {
                return None;
            }
        }
        Some(alive)
    }
}

fn plane_of(letter: Letter) -> usize {
    letter.latin_index().unwrap_or_else(|| 26 + (letter.code() % (PLANES as u64 - 26)) as usize)
}

fn set_bits(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then_some(bits.trailing_zeros() as usize)?;
        bits &= bits - 1;
        Some(lowest)
    })
}
