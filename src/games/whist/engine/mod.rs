//! Everything that needs the double-dummy solver. The page reaches it only through a worker.

mod expert;
mod sampler;
mod service;
mod solver;

pub use expert::{Choice, Expert};
pub use sampler::Sampler;
pub use service::{Reply, Request, answer};
pub use solver::{Position, Solver};
