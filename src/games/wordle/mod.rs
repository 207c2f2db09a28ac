//! Five Letters: the rules, the hosts and the referee.
//!
//! A [`Board`] is one game with its secret. The [`Referee`] holds boards behind the [`protocol`],
//! and is the same code in a Web Worker and in the server. A client sees only a [`BoardView`].

mod board;
mod choice;
mod clues;
pub mod coach;
mod host;
mod info;
mod keyboard;
mod lexicon;
mod library;
mod list_file;
mod marks;
mod migration;
pub mod mystery;
pub mod openers;
mod own_referee;
pub mod player;
pub mod protocol;
mod referee;
pub mod rooms;
mod rules;
mod word;
pub mod word_list;

pub use board::{Board, BoardView, Outcome, Position, Refusal};
pub use choice::WordChoice;
pub use host::{Group, Host, groups};
pub use info::INFO;
pub use keyboard::{Key, Layout, LetterMarks};
pub use lexicon::{Lexicon, LexiconError, WordSet};
pub use library::Library;
pub use list_file::ListFile;
pub use marks::{Mark, Marks, MarksError, Row};
pub use own_referee::OwnReferee;
pub use referee::{Limits, Referee, SavedGames};
pub use rules::{IgnoredClue, Rounds, RoundsError, Rules, Strictness};
pub use word::{Word, WordError};
