//! The circle's page, and what a puzzle shows of the circle after its daily.

mod boards;
mod day;
mod inbox;
mod page;
mod people;
mod results;
mod reviews;
mod share;
mod standings;

pub use page::CirclePage;
pub use share::{NextDaily, ShareResult};
