//! The trick judge: it says who wins four cards, and why.

mod entry;
mod info;
mod judge;

pub use entry::{Entry, EntryError};
pub use info::INFO;
pub use judge::{Action, Judge};
