//! Lost for Words: read, search, score, make, print and solve word searches.
//!
//! The page links only the grid, the search for one word and the two games. The readers, the
//! generator, the search for many words and the sheets are reached through the worker.

mod accents;
mod checklist;
mod dictionary;
pub mod engine;
mod export;
mod finder;
mod geometry;
mod grid;
mod hint;
mod hunt;
mod index;
mod info;
mod letter;
mod make;
mod migration;
mod preferences;
mod puzzle;
mod read;
mod records;
mod saved;
mod score;
mod sheet;
mod solve;
mod survey;
mod themes;

pub use self::{
    checklist::{Checklist, Origin},
    dictionary::Dictionary,
    export::Export,
    finder::Finder,
    geometry::{Axis, Cell, Direction, MAX_CELLS, Span},
    grid::Grid,
    hint::Hint,
    hunt::{Hunt, Refusal},
    index::Index,
    info::INFO,
    letter::{Casing, LONGEST_WORD, Letter, NotALetter, SHORTEST_WORD, Word},
    make::{MAX_SET, Made, MakeError, Maker, Recipe, SIDES, Shape, obscenities},
    preferences::Preferences,
    puzzle::{Listed, MAX_LISTED, Puzzle},
    read::{FileError, MAX_FILE_BYTES, MatrixFile, Place, WordList, read_matrix, read_words},
    records::{BestHunt, Records, Score},
    saved::{
        Draft, DraftAction, HuntAction, HuntGame, ListAction, ListGame, Lookup, Order,
        SolverAction, SolverSheet,
    },
    score::{Find, Rules, Verdict},
    sheet::Sheet,
    solve::{MAX_PLACES, Occurrences, solve},
    survey::Survey,
    themes::{Difficulty, Theme},
};
