//! The search engine. Only the coach's workers and the native tool may reach it: on wasm32 its
//! proofs contain SIMD instructions, which would stop the page loading in a browser without them.

mod allowed;
mod attempt;
mod bounds;
mod codes;
mod cost;
mod estimate;
mod forced;
mod histogram;
mod lanes;
mod memo;
mod openers;
mod pool;
mod position;
mod prover;
mod search;
mod split;
mod strategy;
mod survey;
mod table;
mod weighted;

pub use cost::Cost;
pub use estimate::Estimate;
pub use lanes::Instructions;
pub use openers::Openers;
pub use position::Position;
pub use prover::Prover;
pub use weighted::{WeightedPosition, WeightedWords};
