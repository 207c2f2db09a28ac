//! Lost for Words: read, search, score, make, print and solve word searches.
//!
//! The page links the grid, the search for one word, the two games and the ready-made puzzles. The
//! reader, the maker, the search for many words and the sheets are reached through workers.

mod booklet;
mod checklist;
pub mod circle;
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
mod level;
mod make;
mod migration;
mod plan;
mod preferences;
mod presentation;
mod prompt;
mod puzzle;
mod read;
mod records;
mod saved;
mod score;
mod sheet;
mod solution;
mod solve;
mod spelling;
mod stored_letters;
mod survey;
mod themed;
mod themes;
mod word;

pub use self::{
    booklet::{Booklet, BookletPuzzle},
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
    letter::{Letter, NotALetter},
    level::{Filler, LevelGrid},
    make::{
        ClassSet, MAX_SET, Made, MakeError, Maker, Order, Recipe, SIDES, SetOrder, Shape,
        obscenities,
    },
    plan::{Copies, LEVELS, Level, Plan, PlanError},
    preferences::Preferences,
    presentation::{Help, LONGEST_NAME, Listing, Presentation},
    prompt::Prompt,
    puzzle::{Listed, MAX_LISTED, Puzzle},
    read::{
        ListEntry, LoadedMatrix, MAX_FILE_BYTES, MatrixFile, TypedList, WordList, load_matrix,
        read_matrix, read_words,
    },
    records::{BestHunt, Records, Score},
    saved::{
        ClassAction, ClassGame, Draft, DraftAction, HuntAction, HuntGame, ListAction, ListGame,
        Lookup, SolverAction, SolverSheet,
    },
    score::{Find, Rules, Verdict},
    sheet::{Form, PrintStyle, Printout, Sheet, Sides},
    solution::Solution,
    solve::{MAX_PLACES, Occurrences, solve, unlisted},
    spelling::Casing,
    survey::Survey,
    themed::Themed,
    themes::{Difficulty, Theme},
    word::{LONGEST_WORD, SHORTEST_LISTED, SHORTEST_WORD, Word},
};
