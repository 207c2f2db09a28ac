//! Five Letters: the rules, the hosts and the referee.
//!
//! A [`Board`] is one game with its secret. The [`Referee`] holds boards behind the [`protocol`],
//! and is the same code in a Web Worker and in the server. A client sees only a [`BoardView`].

mod alphabet;
mod board;
mod choice;
pub mod circle;
mod clues;
pub mod coach;
mod daily;
mod host;
mod info;
mod keyboard;
mod language;
mod layout;
mod letter;
mod lexicon;
mod library;
mod list_file;
mod marks;
mod migration;
pub mod mystery;
pub mod openers;
pub mod player;
pub mod protocol;
mod referee;
pub mod rooms;
mod rules;
mod word;
pub mod word_list;

pub use alphabet::{Alphabet, TooManyLetters};
pub use board::{Board, BoardView, Outcome, Position, Refusal};
pub use choice::WordChoice;
pub use daily::Daily;
pub use host::{Group, Host, groups};
pub use info::INFO;
pub use keyboard::{Key, LetterMarks, Press};
pub use language::Language;
pub use layout::Layout;
pub use letter::Letter;
pub use lexicon::{Lexicon, LexiconError, WordSet};
pub use library::Library;
pub use list_file::ListFile;
pub use marks::{Mark, Marks, MarksError, Row};
pub use referee::{Limits, Referee, SavedGames};
pub use rules::{IgnoredClue, Rounds, RoundsError, Rules, Strictness};
pub use word::{Word, WordError};
