//! A puzzle on a theme. It is small enough for the page to make at a press.

use std::rc::Rc;

use super::{Difficulty, MakeError, Puzzle, Rules, Theme};

#[derive(Debug, Clone, Copy)]
pub struct Themed {
    pub theme: Theme,
    pub difficulty: Difficulty,
    /// For a hunt's matrix, whose words go the ways that these allow.
    pub rules: Option<Rules>,
    pub seed: u64,
}

impl Themed {
    pub fn puzzle(self) -> Result<Rc<Puzzle>, MakeError> {
        let mut ways = self.difficulty.directions().to_vec();
        ways.retain(|way| self.rules.is_none_or(|rules| rules.axes().contains(&way.axis())));
        self.theme.puzzle(self.difficulty, &ways, self.seed).map(Rc::new)
    }
}
