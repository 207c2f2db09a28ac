//! Text on its way in from a person, and on its way out to a reader.

mod front_coding;
mod script;
mod tidy;
mod wording;

pub use front_coding::expand_list;
pub use script::runs_leftwards;
pub use tidy::{normalise, one_line};
pub use wording::{cause, count, excerpt, file_stem, first_few, grouped, listed, minutes, naming};
