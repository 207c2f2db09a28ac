//! The pavers, or the curbs, of a plan.

use super::{Cutting, Laid};

/// The pavers or the curbs of a plan.
#[derive(Debug, Clone)]
pub struct Stones {
    pub laid: Laid,
    pub cutting: Cutting,
}

impl Stones {
    /// How many bought stones the layout uses up.
    pub fn needed(&self) -> usize {
        self.laid.whole.len() + self.cutting.stones()
    }
}
