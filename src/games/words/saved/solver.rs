//! A grid and a word list in the solver.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use crate::games::{
    common::{Date, Game, Refusal, Stage, Step, Summary, Undo, stored::Stored, text::grouped},
    read::Choices,
    words::Puzzle,
};

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct SolverSheet {
    pub puzzle: Option<Rc<Puzzle>>,
    /// As it was typed.
    pub list: String,
    /// The user's corrections to how `list` is read.
    #[serde(default, skip_serializing_if = "Choices::are_none")]
    pub reading: Choices,
}

impl Stored for SolverSheet {
    const FORMAT: &'static str = "words.solver";
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum SolverAction {
    TypeList(String),
    LoadList(String, Choices),
    Correct(Choices),
    /// For a sheet that has no grid yet. Another grid is another sheet.
    LoadGrid(Rc<Puzzle>),
}

impl Game for SolverSheet {
    type Action = SolverAction;

    const UNDO: Undo<Self> = Undo::Edits;

    fn apply(self, action: SolverAction) -> Result<Self, Refusal> {
        Ok(match action {
            SolverAction::TypeList(list) => {
                Self { reading: self.reading.after_edit(&self.list, &list), list, ..self }
            }
            SolverAction::LoadList(list, reading) => Self { list, reading, ..self },
            SolverAction::Correct(reading) => Self { reading, ..self },
            SolverAction::LoadGrid(grid) => Self { puzzle: self.puzzle.or(Some(grid)), ..self },
        })
    }

    fn step(action: &SolverAction) -> Step {
        match action {
            SolverAction::TypeList(_) => Step::Part("list".to_owned()),
            SolverAction::LoadList(..) | SolverAction::Correct(_) => Step::Single,
            SolverAction::LoadGrid(_) => Step::Passive,
        }
    }

    fn restored(&self, earlier: &Self) -> Self {
        Self { puzzle: self.puzzle.clone(), ..earlier.clone() }
    }

    /// Once it has a grid, it is solved.
    fn summary(&self) -> Summary {
        let (title, size) = match self.puzzle.as_ref().map(|it| (it.title(), it.grid())) {
            Some((title, grid)) => {
                let [across, down] = [grid.width(), grid.height()].map(|it| grouped(it as u64));
                (title, format!("{across} × {down}"))
            }
            None => ("Words to find", "no grid yet".to_owned()),
        };
        let stage = Stage::of(*self != Self::default(), self.puzzle.is_some());
        Summary { title: title.to_owned(), detail: format!("In the solver: {size}"), stage }
    }

    fn home_line(&self, _today: Date) -> Option<String> {
        None
    }
}
