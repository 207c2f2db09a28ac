//! What the rest of the app knows about this puzzle.

use super::{
    Daily,
    coach::Worksheet,
    migration::MIGRATION,
    openers::Proofs,
    player::{Category, ChosenList, Played, SavedList, Settings, Stats},
    rooms::SavedSeat,
};
use crate::games::{
    common::{
        Date, PuzzleInfo, settings,
        shelf::{Kind, Shelf},
    },
    room::Profile,
};

settings!(Settings, ChosenList, Profile, Proofs);

pub const INFO: PuzzleInfo = PuzzleInfo {
    settings: SETTINGS,
    migration: Some(MIGRATION),
    idle_line: streak,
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

fn streak(shelf: &Shelf, today: Date) -> Option<String> {
    let stats = shelf.record::<Stats>();
    let language = shelf.setting::<Settings>().language();
    let streak = stats.tally(Category::daily(language), today).streak;
    let waiting =
        if stats.day(Daily { date: today, language }).is_none() { ", today to play" } else { "" };
    (streak > 0).then(|| format!("Streak {streak}{waiting}"))
}
