//! What the rest of the app knows about this puzzle.

use super::{Library, Project};
use crate::games::common::{Contents, Date, PuzzleInfo, saved_in_browser, stored::Stored};

saved_in_browser!(Project, Library);

pub const INFO: PuzzleInfo = PuzzleInfo {
    name: "patio",
    title: "Patio planner",
    formats: FORMATS,
    under_way: &[Project::FORMAT],
    progress,
};

fn progress(saved: &Contents, _today: Date) -> Option<String> {
    let project = saved.get::<Project>();
    (project != Project::default())
        .then(|| format!("{}, {}", project.title(), project.design.size_in_words()))
}
