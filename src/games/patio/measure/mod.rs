//! Exact quantities, and how people write them.

mod length;
mod money;
mod number;
mod read_length;
mod tax;

pub use length::{Length, Scale, Units};
pub use money::{Money, Percent};
pub use number::{ReadError, decimal, read_count};
pub use tax::{Province, Tax};
