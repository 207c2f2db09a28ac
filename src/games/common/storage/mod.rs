//! Texts under keys, as a browser keeps them, and what to do when it will not.
//!
//! A [`Store`] is the browser's part. [`Storage`] holds on to what that refuses, and a [`Cache`]
//! turns the texts into values.

mod cache;
mod changes;
pub mod keys;
mod problem;
mod store;
mod writes;

pub use cache::Cache;
pub use changes::{Change, changes};
pub use problem::Problem;
pub use store::{Contents, Memory, Store};
pub use writes::{LARGE, Storage};
