//! The review of a finished hand.
//!
//! It keeps two things apart. A [`Judgement`] is about what the player could see, and only that can
//! find a mistake. Hindsight is the solver's, with all four hands open.

mod accuracy;
mod comment;
mod judgement;
mod reason;
mod review;

pub use accuracy::{Accuracy, Tally};
pub use comment::{Comment, Verdict};
pub use judgement::{Better, Judgement, Tenths};
pub use review::{Ratings, Review};
