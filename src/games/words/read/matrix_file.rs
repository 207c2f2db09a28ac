//! What a matrix file holds.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use crate::games::words::Grid;

/// What a matrix file holds.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct MatrixFile {
    /// Empty if there is none, as are `words` and `message`.
    pub title: String,
    pub grid: Rc<Grid>,
    pub words: Vec<String>,
    pub message: String,
    /// What was skipped, and what was read one way that might have been meant another.
    pub notices: Vec<String>,
}
