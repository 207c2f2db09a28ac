//! The one reader of word lists and grids. `docs/reading.md` gives its rules.
//!
//! Libraries turn a [`Source`] into a [`Table`], and the grammar finds the title, the words and
//! their clues in that. A puzzle adds only what it asks of a word or a grid.
//!
//! Nothing is skipped in silence: a [`Note`] says what became of it, and offers a [`Fix`] wherever
//! the reader had to choose. When no reading is plain, the reader [`Stop`]s and asks.

mod account;
mod job;
mod list;
mod names;
mod open;
mod sections;
mod source;
mod table;

pub(crate) use self::list::unwrapped;
pub use self::{
    account::{Cause, Choices, Column, Fix, Note, Outcome, Reading, Spaces, Stop},
    job::{ReadJob, Wanted},
    list::{Entry, List, Style},
    names::Name,
    open::decode,
    sections::{Sections, skipped},
    source::{Content, Source},
    table::{Case, Form, Line, Table, is_delimiter},
};
