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
    use crate::games::wordle::{Language, ListFile};

    macro_rules! by_length {
        ($name:literal, $length:expr) => {
            by_length!($name, $length, 4 6 7 8)
        };
        ($name:literal, $length:expr, $($n:literal)*) => {
            match $length {
                $($n => include_str!(concat!("../../../../public/words/", $name, "-", $n, ".txt")),)*
                _ => "",
            }
        };
    }

    /// Empty for a length that the language lacks.
    pub fn text(file: ListFile) -> &'static str {
        match file {
            ListFile::Answers(language, 5) => language.entry().lists[0],
            ListFile::Guesses(language, 5) => language.entry().lists[1],
            ListFile::Daily(language) => language.entry().lists[2],
            ListFile::Answers(Language::ENGLISH, length) => by_length!("answers", length),
            ListFile::Guesses(Language::ENGLISH, length) => by_length!("guesses", length),
            ListFile::Answers(..) | ListFile::Guesses(..) => "",
            ListFile::Weights => include_str!("../../../../public/words/weights-5.txt"),
        }
    }
}
