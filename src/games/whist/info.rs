//! What the rest of the app knows about this puzzle.

use super::{Session, Settings, migration::MIGRATION};
use crate::games::common::{PuzzleInfo, settings, shelf::Kind};

settings!(Settings);

pub const INFO: PuzzleInfo = PuzzleInfo {
    settings: SETTINGS,
    migration: Some(MIGRATION),
    ..PuzzleInfo::new("whist", "Whist", &[Kind::of::<Session>()])
};
