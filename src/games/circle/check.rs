//! From the moves in a link to a score, by each puzzle's own rules.

use super::{Contest, Entry, Scored};
use crate::games::{
    common::Date,
    whist,
    wordle::{self, Daily, Library, protocol::Fault},
    words,
};

/// Somewhere it may already be the day after tomorrow, for two hours.
const DAYS_AHEAD: i32 = 2;

impl Entry {
    /// `None` for a game that cannot have been played. It fails when a word list is not at hand.
    pub fn checked(&self, library: &Library, today: Date) -> Result<Option<Scored>, Fault> {
        let Self { contest, date, ref moves } = *self;
        let scored = match contest {
            _ if date.days_since(today) > DAYS_AHEAD => None,
            Contest::Word(language) => {
                let daily = Daily { date, language };
                let board = wordle::circle::replay(daily, moves, library)?;
                board.and_then(|(board, hinted)| wordle::circle::scored(daily, &board, hinted))
            }
            Contest::Search => words::circle::replay(date, moves),
            Contest::Deal => {
                whist::circle::replay(date, moves).and_then(|it| whist::circle::scored(date, &it))
            }
        };
        // One game has one way to be written, or it could be counted twice.
        Ok(scored.filter(|scored| scored.entry == *self))
    }
}
