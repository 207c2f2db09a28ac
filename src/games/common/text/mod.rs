//! Text on its way in from a file, and on its way out to a reader.

mod decode;
pub mod table;
mod wording;

pub use decode::{DecodeError, decode, normalise};
pub use wording::{cause, count, excerpt, file_stem, grouped};
