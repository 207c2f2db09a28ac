//! The best first guesses for a list of answers, proved by several workers at once.
//!
//! A [`Contest`] hands out shares of the openers, each with the best ten so far. A [`Judge`] in each
//! thread or Web Worker proves them. `docs/best-opener.md` is the manual.

mod contest;
mod judge;
mod leaders;
mod proofs;
mod protocol;
mod strategy;

pub use contest::Contest;
pub use judge::Judge;
pub use leaders::{Leaders, Opener, mean};
pub use proofs::{Guesses, Proofs, Standings, Subject};
pub use protocol::{Question, Reply, Request, Task};
pub use strategy::{Branch, Fork, Strategy};
