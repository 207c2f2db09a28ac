//! The Five Letters coach: perfect play, proved.
//!
//! The page sends a [`Request`] to a worker, where [`run`] answers with estimates at once and with
//! proofs as they come. `docs/coach.md` explains the search and the scores.

mod advice;
mod clues;
pub mod engine;
mod length;
mod letter;
mod protocol;
mod reporter;
mod review;
mod run;
mod score;
mod turn;
mod worksheet;

pub use clues::{Contradiction, contradiction};
pub use length::LENGTH;
pub use letter::UsefulLetter;
pub use protocol::{
    Advice, Figure, ForcedWin, Proof, Remaining, Request, Suggestion, Task, Update, Verdict,
};
pub use run::run;
pub use worksheet::{RowRefusal, SheetAction, Worksheet, five_letter_rows};
