//! What becomes of a game when the player comes to it, with the settings as they are now.

use super::{Played, Slot};
use crate::games::{
    common::Date,
    wordle::{Daily, Strictness, protocol::Puzzle},
};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Opening {
    /// Nothing has happened in it, so a game that fits the settings takes its place.
    Replace,
    /// It is over, and the settings ask for another kind of game.
    StartAnother,
    /// A game under way can be made easier, never harder.
    Relax(Strictness),
    Resume,
}

impl Played {
    /// `server` is the address of the chosen referee, or `None` for this device.
    pub fn opening(&self, wanted: &Puzzle, server: Option<&str>, today: Date) -> Opening {
        let (own, level) = (self.game.board.rules.strictness, strictness(wanted));
        let has_other_options = self.differs_from(wanted);
        let fits = (level, server, today) == (own, self.server.as_deref(), self.began);
        if self.is_untouched() && (has_other_options || !fits) {
            Opening::Replace
        } else if self.game.is_settled() && has_other_options {
            Opening::StartAnother
        } else if level < own && !self.is_over() {
            Opening::Relax(level)
        } else {
            Opening::Resume
        }
    }

    /// Whether it is the word of an earlier day, and is still under way.
    pub fn is_left_over(&self, today: Date) -> bool {
        matches!(self.slot, Slot::Daily(daily) if daily.date < today) && self.is_under_way()
    }

    /// The same word, to ask another referee for. `None` when only its own referee knows it.
    pub fn same_puzzle(&self) -> Option<Puzzle> {
        let strictness = self.game.board.rules.strictness;
        match &self.slot {
            &Slot::Daily(Daily { date, language }) => {
                Some(Puzzle::Daily { date, language, strictness })
            }
            Slot::Unlimited => None,
            Slot::Challenge(code) => Some(Puzzle::Challenge { code: code.clone(), strictness }),
        }
    }

    /// Whether a guess that was entered before the reply to the last one had come is only that one
    /// again, from a player whom a slow server had left in doubt.
    pub fn is_sent_again(&self, guess: &str) -> bool {
        let last = self.game.board.rows.last();
        self.server.is_some() && last.is_some_and(|row| row.guess.to_string() == guess)
    }
}

fn strictness(puzzle: &Puzzle) -> Strictness {
    match *puzzle {
        Puzzle::Random { rules, .. } => rules.strictness,
        Puzzle::Daily { strictness, .. } | Puzzle::Challenge { strictness, .. } => strictness,
    }
}
