//! What the rest of the app knows about this puzzle.

use super::{Session, Settings, Stats, TRICKS};
use crate::games::common::{Contents, Date, PuzzleInfo, saved_in_browser, stored::Stored};

saved_in_browser!(Session, Stats, Settings);

pub const INFO: PuzzleInfo = PuzzleInfo {
    name: "whist",
    title: "Whist",
    formats: FORMATS,
    under_way: &[Session::FORMAT],
    progress,
};

fn progress(saved: &Contents, _today: Date) -> Option<String> {
    let session = saved.get::<Session>();
    let table = session.play()?.table();
    let hand = match (session.occasion(), session.game()) {
        (Some(occasion), _) if !table.is_over() => occasion.name().to_owned(),
        (None, Some(game)) if game.has_begun() && game.winner().is_none() => {
            format!("Hand {}", game.hand_number())
        }
        _ => return None,
    };
    Some(format!("{hand}, trick {}", TRICKS.min(table.tricks_done() + 1)))
}
