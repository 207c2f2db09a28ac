//! The shelf: every game, puzzle, list and plan that a browser keeps.
//!
//! Each is an [`Item`] under a key of its own, so saving one never touches another. A [`Shelf`] is
//! one tab's view of them all. `docs/storage.md` says what a user can rely on.

mod counting;
mod item;
mod kind;
mod lineage;
mod merging;
mod migrating;
mod naming;
mod opening;
mod playing;
mod results;
mod tab;
mod tidying;

pub use item::Item;
pub use kind::Kind;
pub use migrating::{Migration, Migrator};
pub use naming::LONGEST_NAME;
pub use results::Results;
pub use tab::{Moment, Saving, Shelf};
pub use tidying::FINISHED_KEPT;
