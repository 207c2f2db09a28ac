//! A shape to cut, and its place on a bought stone.

use super::geometry::{Frame, Region};

/// A shape to cut, and how many of it.
#[derive(Debug, Clone)]
pub struct Cut {
    pub shape: Region,
    pub count: usize,
}

/// Some bought stones that are all cut alike.
#[derive(Debug, Clone)]
pub struct Batch {
    pub stones: usize,
    pub yields: Vec<Placement>,
}

/// Where a cut's shape lies on a bought stone.
#[derive(Debug, Clone, Copy)]
pub struct Placement {
    pub cut: usize,
    pub frame: Frame,
}
