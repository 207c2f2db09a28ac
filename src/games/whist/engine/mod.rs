//! Everything that needs the double-dummy solver. The page reaches it only through a worker.

mod appraisal;
mod attempt;
mod expert;
mod inference;
mod judge;
mod sampler;
mod service;
mod solver;

pub use appraisal::{Appraisal, Gain};
pub use attempt::Attempt;
pub use expert::{Choice, Expert};
pub use inference::Layouts;
pub use judge::judge;
pub use sampler::Sampler;
pub use service::{Reply, Request, answer};
pub use solver::{Position, Solver};
