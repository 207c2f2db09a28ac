//! Five Letters.

mod marks;
mod word;

pub use marks::{Mark, Marks, MarksError, Row};
pub use word::{Word, WordError};
