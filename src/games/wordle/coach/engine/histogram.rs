//! How each guess splits a set of answers.

use std::collections::HashMap;

use rustc_hash::FxBuildHasher;

use super::lanes::{self, Block, Instructions, LANES, Lane, Letters};

/// How many answers give each reply.
pub type Histogram = [u16; 256];

/// Counts the replies of one set of answers to block after block of guesses.
///
/// A reply's number is a sum over the answer's letters, each marked as if the others were blank.
/// Thousands of answers share a few hundred such pieces, so only the pieces are marked.
pub struct Tally {
    pieces: Vec<Letters>,
    /// Each answer as indices of pieces. Piece 0 is all blank, and fills in for repeated letters.
    answers: Vec<[u16; 5]>,
    replies: Vec<Lane>,
    histograms: Box<[Histogram; LANES]>,
}

impl Tally {
    /// Below this many answers there are more pieces than answers.
    const WORTH_CUTTING: usize = 200;

    pub fn new(answers: &[Letters]) -> Self {
        let mut pieces = vec![[0; 5]];
        let mut known = HashMap::with_hasher(FxBuildHasher);
        let mut index = |piece: Letters| {
            *known.entry(piece).or_insert_with(|| {
                pieces.push(piece);
                pieces.len() as u16 - 1
            })
        };
        let cut = |&answer: &Letters| {
            if answers.len() < Self::WORTH_CUTTING {
                return [index(answer), 0, 0, 0, 0];
            }
            [0, 1, 2, 3, 4].map(|place| {
                let letter = answer[place];
                let piece = answer.map(|own| if own == letter { own } else { 0 });
                if answer[..place].contains(&letter) { 0 } else { index(piece) }
            })
        };
        let answers = answers.iter().map(cut).collect();
        let (replies, histograms) = (vec![[0; LANES]; pieces.len()], Box::new([[0; 256]; LANES]));
        Self { pieces, answers, replies, histograms }
    }

    /// The histogram of each guess of a block.
    pub fn count(&mut self, block: &Block, instructions: Instructions) -> &[Histogram; LANES] {
        let Self { pieces, answers, replies, histograms } = self;
        histograms.fill([0; 256]);
        instructions.run(
            #[inline(always)]
            || {
                for (replies, &piece) in replies.iter_mut().zip(&*pieces) {
                    *replies = lanes::replies(block, piece);
                }
                let mut rows = [[0; LANES]; 64];
                for answers in answers.chunks(rows.len()) {
                    for (row, pieces) in rows.iter_mut().zip(answers) {
                        let mut sum = [0_u8; LANES];
                        for &piece in pieces {
                            for (code, part) in sum.iter_mut().zip(&replies[usize::from(piece)]) {
                                *code = code.wrapping_add(*part);
                            }
                        }
                        *row = sum;
                    }
                    // Each increment goes to another histogram, so none waits for the last.
                    for row in &rows[..answers.len()] {
                        for (histogram, &code) in histograms.iter_mut().zip(row) {
                            let count = &mut histogram[usize::from(code)];
                            *count = count.wrapping_add(1);
                        }
                    }
                }
            },
        );
        &self.histograms
    }
}
