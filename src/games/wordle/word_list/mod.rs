//! Five Letters' word lists: what it asks of users' files, the daily schedule, and the weights.

mod reader;
mod schedule;
mod weights;

pub use reader::{Length, MAX_BYTES, MAX_WORDS, read, read_guesses};
pub use schedule::{Schedule, ScheduleError};
pub use weights::Weights;

/// The built-in lists as text, for programs that have no site to fetch them from.
#[cfg(not(target_arch = "wasm32"))]
pub mod builtin {
    macro_rules! by_length {
        ($name:literal, $length:expr) => {
            by_length!($name, $length, 4 5 6 7 8)
        };
        ($name:literal, $length:expr, $($n:literal)*) => {
            match $length {
                $($n => include_str!(concat!("../../../../public/words/", $name, "-", $n, ".txt")),)*
                _ => "",
            }
        };
    }

    /// The text that [`Schedule::parse`](super::Schedule::parse) reads.
    pub const SCHEDULE: &str = include_str!("../../../../public/words/daily-5.txt");

    /// The text that [`Weights::parse`](super::Weights::parse) reads.
    pub const WEIGHTS: &str = include_str!("../../../../public/words/weights-5.txt");

    /// Empty for a length that no word has.
    pub fn answers(length: usize) -> &'static str {
        by_length!("answers", length)
    }

    /// Includes the answers. Empty for a length that no word has.
    pub fn guesses(length: usize) -> &'static str {
        by_length!("guesses", length)
    }
}
