//! What the rest of the app knows about this puzzle.

use super::{SavedPatio, migration::MIGRATION};
use crate::games::common::{PuzzleInfo, shelf::Kind};

pub const INFO: PuzzleInfo = PuzzleInfo {
    migration: Some(MIGRATION),
    ..PuzzleInfo::new("patio", "Patio planner", &[Kind::of::<SavedPatio>()])
};
