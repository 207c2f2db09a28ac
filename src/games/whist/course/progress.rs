//! Which endings of the course have been solved.

use serde::{Deserialize, Serialize};

use super::Lesson;
use crate::games::common::{self, Id, Outcome, stored::Stored};

/// Each is a lesson's name, and the place of an ending in it.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress(Vec<(String, usize)>);

impl Stored for Progress {
    const FORMAT: &'static str = "whist.course";
}

impl common::Record for Progress {
    type Result = (String, usize);

    fn count(&mut self, solved: (String, usize)) {
        self.0.push(solved);
    }
}

impl Progress {
    pub fn result(lesson: &Lesson, ending: usize) -> Outcome {
        let solved = (lesson.name.to_owned(), ending);
        Outcome::new::<Self>(Id::of(&solved), &solved)
    }

    /// The places of the endings that are still to solve.
    pub fn unsolved(&self, lesson: &Lesson) -> Vec<usize> {
        let is_solved = |ending| self.0.iter().any(|it| it.0 == lesson.name && it.1 == ending);
        (0..Lesson::ENDINGS).filter(|&ending| !is_solved(ending)).collect()
    }
}
