//! One board of a room's game, in a form that can be saved.

use serde::{Deserialize, Serialize};

use crate::games::{
    rooms::LaneView,
    wordle::{Board, Lexicon, Position, Refusal, Row, Word},
};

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
    pub fn of(mut board: Board) -> Self {
        let (position, rows, cheats) = (board.position().clone(), board.rows(), board.cheats());
        // A board tells its word only once it is over, which it may be already.
        let _ = board.resign();
        Self { position, rows, answer: board.outcome().map(|outcome| outcome.answer), cheats }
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

    pub fn view(&self, sight: Sight) -> LaneView {
        LaneView {
            marks: self.rows.iter().map(|row| row.marks).collect(),
            guesses: self.rows.iter().filter(|_| sight.letters).map(|row| row.guess).collect(),
            answer: self.answer.filter(|_| sight.answer),
            cheated: sight.cheating.then_some(self.cheats),
        }
    }
}
