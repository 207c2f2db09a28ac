//! What the rest of the app knows about this puzzle.

use super::Judge;
use crate::games::common::{
    Format, PuzzleInfo,
    shelf::{Kind, Migration, Migrator},
};

pub const INFO: PuzzleInfo = PuzzleInfo {
    migration: Some(Migration { formats: &[Format::of::<Judge>()], run: migrate }),
    ..PuzzleInfo::new("tricks", "Trick judge", &[Kind::of::<Judge>()])
};

fn migrate(old: &Migrator) {
    if let Some(judge) = old.get::<Judge>().filter(|judge| judge.trump().is_some()) {
        old.add_only(Judge::clone(&judge));
    }
}
