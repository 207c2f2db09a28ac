//! A short course: one convention a lesson, each with endings to solve.
//!
//! No answer is written down. The solver rates whichever card the learner tries.

mod lessons;
mod progress;

pub use lessons::{LESSONS, Lesson};
pub use progress::Progress;
