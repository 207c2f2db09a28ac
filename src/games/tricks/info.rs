//! What the rest of the app knows about this puzzle.

use super::Judge;
use crate::games::common::{Contents, Date, PuzzleInfo, saved_in_browser, stored::Stored};

saved_in_browser!(Judge);

pub const INFO: PuzzleInfo = PuzzleInfo {
    name: "tricks",
    title: "Trick judge",
    formats: FORMATS,
    under_way: &[Judge::FORMAT],
    progress,
};

fn progress(saved: &Contents, _today: Date) -> Option<String> {
    let judge = saved.get::<Judge>();
    let trump = judge.trump().filter(|_| !judge.has_ended())?;
    Some(format!("Round {}, {} are trumps", judge.rounds_judged() + 1, trump.name()))
}
