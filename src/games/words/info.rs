//! What the rest of the app knows about this puzzle.

use super::{
    Checklist, Hunt, HuntPuzzle, LastMade, ListPuzzle, Preferences, Recipe, Records, SolverList,
    SolverPuzzle,
};
use crate::games::common::{
    Contents, Date, PuzzleInfo, saved_in_browser, stored::Stored, text::count,
};

saved_in_browser!(
    Hunt,
    HuntPuzzle,
    Checklist,
    ListPuzzle,
    Recipe,
    LastMade,
    SolverPuzzle,
    SolverList,
    Records,
    Preferences
);

pub const INFO: PuzzleInfo = PuzzleInfo {
    name: "words",
    title: "Lost for Words",
    formats: FORMATS,
    under_way: &[
        Hunt::FORMAT,
        HuntPuzzle::FORMAT,
        Checklist::FORMAT,
        ListPuzzle::FORMAT,
        LastMade::FORMAT,
        SolverPuzzle::FORMAT,
    ],
    progress,
};

fn progress(saved: &Contents, _today: Date) -> Option<String> {
    hunt(saved).or_else(|| checklist(saved))
}

fn hunt(saved: &Contents) -> Option<String> {
    let hunt = saved.get::<Hunt>();
    (hunt.is_under_way() && hunt.belongs_to(saved.get::<HuntPuzzle>().0.grid()))
        .then(|| format!("Hunt: {}, score {}", count(hunt.verdicts().len(), "word"), hunt.total()))
}

fn checklist(saved: &Contents) -> Option<String> {
    let (puzzle, game) = (saved.get::<ListPuzzle>().0?, saved.get::<Checklist>());
    (game.belongs_to(&puzzle) && game.is_under_way(&puzzle))
        .then(|| format!("{} of {} found", game.found().len(), puzzle.words().len()))
}
