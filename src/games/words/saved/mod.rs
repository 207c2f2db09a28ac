//! What each of the four views keeps on the shelf.

mod draft;
mod hunt;
mod list;
mod solver;

pub use draft::{Draft, DraftAction, Order};
pub use hunt::{HuntAction, HuntGame, Lookup};
pub use list::{ListAction, ListGame};
pub use solver::{SolverAction, SolverSheet};
