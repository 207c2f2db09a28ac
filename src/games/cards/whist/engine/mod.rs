//! Everything that needs the double-dummy solver. The page reaches it only through a worker.

mod expert;
mod sampler;
mod solver;

pub use expert::{Choice, Expert};
pub use sampler::Sampler;
pub use solver::{Position, Solver};
