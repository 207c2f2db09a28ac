//! What the rest of the app knows about this puzzle.

use super::{
    coach::Worksheet,
    player::{Category, Games, OwnLists, Settings, Stats},
    rooms::{Profile, Record, SavedSeats},
};
use crate::games::common::{Contents, Date, PuzzleInfo, saved_in_browser, stored::Stored};

saved_in_browser!(Games, Stats, Settings, OwnLists, Worksheet, Record, Profile, SavedSeats);

pub const INFO: PuzzleInfo = PuzzleInfo {
    name: "wordle",
    title: "Five Letters",
    formats: FORMATS,
    under_way: &[Games::FORMAT, Worksheet::FORMAT, SavedSeats::FORMAT],
    progress,
};

fn progress(saved: &Contents, today: Date) -> Option<String> {
    if let Some(played) = saved.get::<Games>().under_way().next() {
        let (name, made) = (played.category().name(), played.game.board.rows.len());
        return Some(format!("{name}: on guess {}", made + 1));
    }
    let stats = saved.get::<Stats>();
    let streak = stats.tally(Category::DAILY, today).streak;
    let waiting = if stats.day(today).is_none() { ", today to play" } else { "" };
    (streak > 0).then(|| format!("Streak {streak}{waiting}"))
}
