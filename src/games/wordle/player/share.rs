//! A result that can be shown to someone who has yet to play.

use super::{Played, Slot};
use crate::games::wordle::{Mark, Strictness};

impl Played {
    /// The score and the marks, in shapes as well as colours, and no letters.
    pub fn share_text(&self) -> String {
        let board = &self.game.board;
        let title = match self.slot {
            Slot::Daily(it) => format!("No. {}{}", Slot::number(it.date), it.language.suffix(" ")),
            Slot::Unlimited => format!("({})", self.category().name()),
            Slot::Challenge(_) => "challenge".to_owned(),
        };
        let score = board.score().map_or("X".to_owned(), |guesses| guesses.to_string());
        let rounds = board.rules.rounds.limit().map_or("∞".to_owned(), |limit| limit.to_string());
        let mut text = format!("Five Letters {title} {score}/{rounds}");
        for (applies, note) in [
            (board.rules.strictness == Strictness::Hard, ", hard"),
            (board.rules.strictness == Strictness::Strict, ", strict"),
            (self.hinted, ", with hints"),
            (self.game.undone, ", with undo"),
        ] {
            text += if applies { note } else { "" };
        }
        for row in &board.rows {
            text.push('\n');
            text.extend(row.marks.as_slice().iter().map(|mark| match mark {
                Mark::Hit => "🟪",
                Mark::Present => "🟠",
                Mark::Miss => "▫️",
            }));
        }
        text
    }
}
