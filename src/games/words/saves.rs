//! What the page keeps between visits, besides moves and records.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::{Difficulty, Made, Puzzle, Recipe};
use crate::games::common::{Paper, stored::Stored};

/// The matrix that a [`super::Hunt`] is played on.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct HuntPuzzle(pub Rc<Puzzle>);

impl Default for HuntPuzzle {
    fn default() -> Self {
        Self(Rc::new(Puzzle::starter()))
    }
}

impl Stored for HuntPuzzle {
    const FORMAT: &'static str = "words.hunt-puzzle";
}

/// The puzzle that a [`super::Checklist`] is played on.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct ListPuzzle(pub Option<Rc<Puzzle>>);

impl Stored for ListPuzzle {
    const FORMAT: &'static str = "words.list-puzzle";
}

/// The grid in the solver.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct SolverPuzzle(pub Option<Rc<Puzzle>>);

impl Stored for SolverPuzzle {
    const FORMAT: &'static str = "words.solver-puzzle";
}

/// The solver's word list, as it was typed.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct SolverList(pub String);

impl Stored for SolverList {
    const FORMAT: &'static str = "words.solver-list";
}

/// A recipe and a seed: all that a puzzle is made from.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Order {
    pub recipe: Recipe,
    pub seed: u64,
}

/// The maker's latest puzzle, so that its key can be printed long after its worksheet.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct LastMade(pub Option<(Rc<Order>, Made)>);

impl Stored for LastMade {
    const FORMAT: &'static str = "words.made";
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Preferences {
    pub timer: bool,
    pub difficulty: Difficulty,
    pub paper: Paper,
}

impl Stored for Preferences {
    const FORMAT: &'static str = "words.preferences";
}
