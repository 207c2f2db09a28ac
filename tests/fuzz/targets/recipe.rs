//! The word-search maker's form, as it is saved.

use veranda::games::{
    common::stored,
    words::{Maker, Recipe, solve},
};

use super::grid::use_puzzle;

/// A longer list only takes longer.
const LONGEST_LIST: usize = 200;

pub fn run(text: &str) -> bool {
    let Ok(recipe) = stored::read::<Recipe>(text) else { return false };
    let Ok(maker) = Maker::new(&recipe).map_err(|error| error.to_string()) else { return false };
    if recipe.words.len() > LONGEST_LIST {
        return false;
    }
    let Ok(made) = maker.make(1).map_err(|error| error.to_string()) else { return false };
    let texts: Vec<String> = made.puzzle.words().iter().map(|word| word.text.clone()).collect();
    for word in solve(made.puzzle.grid(), &texts) {
        assert!(word.count > 0, "{} is listed, but cannot be found", word.text);
    }
    use_puzzle(&made.puzzle);
    true
}
