//! One board of a room's game, in a form that can be saved.

use serde::{Deserialize, Serialize};

use super::LaneView;
use crate::games::wordle::{Board, Lexicon, Position, Refusal, Row, Rules, Word};

/// A board without its lexicon, and what has been read off it.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Lane {
    position: Position,
    rows: Vec<Row>,
    answer: Option<Word>,
    cheats: bool,
}

/// How much of a lane a member may see.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Sight {
    pub letters: bool,
    pub answer: bool,
    pub cheating: bool,
}

impl Lane {
    pub fn of(board: Board) -> Self {
        let position = board.position().clone();
        Self {
            rows: position.rows(),
            answer: Some(position.word()),
            cheats: board.cheats(),
            position,
        }
    }

    /// Whether a game with these rules and this length could have it.
    pub fn is_sound(&self, rules: Rules, length: usize) -> bool {
        let Self { position, rows, answer, .. } = self;
        position.is_sound()
            && (position.rules(), position.word().length()) == (rules, length)
            && (*answer, rows) == (Some(position.word()), &position.rows())
    }

    pub fn guess(&mut self, lexicon: &Lexicon, text: &str) -> Result<(), Refusal> {
        let mut board = Board::restore(lexicon.clone(), self.position.clone())
            .ok_or(Refusal::NotAllowed("The saved game is damaged. Give up to end it."))?;
        board.guess(text)?;
        *self = Self::of(board);
        Ok(())
    }

    pub fn guesses(&self) -> usize {
        self.rows.len()
    }

    pub fn is_solved(&self) -> bool {
        self.rows.last().is_some_and(|row| row.marks.is_win())
    }

    pub fn view(&self, lexicon: &Lexicon, sight: Sight) -> LaneView {
        LaneView {
            marks: self.rows.iter().map(|row| row.marks).collect(),
            guesses: self.rows.iter().filter(|_| sight.letters).map(|row| row.guess).collect(),
            answer: self
                .answer
                .filter(|_| sight.answer)
                .map(|it| lexicon.spelling(it).unwrap_or(it)),
            cheated: sight.cheating.then_some(self.cheats),
        }
    }
}
