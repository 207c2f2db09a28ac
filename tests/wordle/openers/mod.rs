//! The best opener: the contest between workers, what is kept of it, and the strategies.

pub mod checker;
mod contest;
mod strategy;
pub mod team;
