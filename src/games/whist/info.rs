//! What the rest of the app knows about this puzzle.

use super::{Names, Session, Settings, migration::MIGRATION, rooms::Whist};
use crate::games::{
    common::{PuzzleInfo, settings, shelf::Kind},
    room::SavedSeat,
};

settings!(Settings, Names);

pub const INFO: PuzzleInfo = PuzzleInfo {
    settings: SETTINGS,
    migration: Some(MIGRATION),
    ..PuzzleInfo::new("whist", "Whist", &[Kind::of::<Session>(), Kind::of::<SavedSeat<Whist>>()])
};
