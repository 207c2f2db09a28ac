//! Exact quantities, and how people write them.

mod length;
mod money;
mod number;
mod percent;
mod read_length;
mod tax;
mod typing;

pub use length::{Length, Scale, Units};
pub use money::Money;
pub use number::{ReadError, decimal, read_count};
pub use percent::Percent;
pub use tax::{Province, Tax};
pub use typing::{Reading, Typing};
