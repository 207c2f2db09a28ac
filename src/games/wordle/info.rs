//! What the rest of the app knows about this puzzle.

use super::{
    coach::Worksheet,
    migration::MIGRATION,
    openers::Proofs,
    player::{ChosenList, Played, SavedList, Settings},
    rooms::SavedSeat,
};
use crate::games::{
    common::{PuzzleInfo, settings, shelf::Kind},
    room::Profile,
};

settings!(Settings, ChosenList, Profile, Proofs);

pub const INFO: PuzzleInfo = PuzzleInfo {
    settings: SETTINGS,
    migration: Some(MIGRATION),
    ..PuzzleInfo::new(
        "wordle",
        "Five Letters",
        &[
            Kind::of::<Played>(),
            Kind::of::<SavedSeat>(),
            Kind::of::<Worksheet>(),
            Kind::of::<SavedList>(),
        ],
    )
};
