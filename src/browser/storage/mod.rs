//! This page's [`Shelf`], on the browser's storage, and the news of changes to it.

pub mod persistence;
mod stores;
mod tab;
mod whole;

pub use tab::{change, edition, read, start, watch};
pub use whole::{MergeError, merge, replace_all};
