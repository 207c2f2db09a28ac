//! A finished hand replayed card by card, with the coach's comments and the solver's hindsight.

mod comments;
mod record;
mod solving;
mod view;

pub use record::hands;
pub use view::HandReview;
