//! The Five Letters coach: perfect play, proved.
//!
//! The page sends a [`Request`] to a worker, where [`run`] answers with estimates at once and with
//! proofs as they come. For a game whose list is not known it sends a [`WeightedRequest`], which
//! [`run_weighted`] answers with estimates alone. `docs/coach.md` explains the scores, and
//! `docs/best-opener.md` the search.

mod advice;
mod answers;
mod clues;
pub mod engine;
mod fitting;
mod length;
mod lesson;
mod letter;
mod protocol;
mod record;
mod reporter;
mod review;
mod run;
mod score;
mod turn;
mod unreviewed;
mod weighted;
mod worksheet;

pub use answers::Answers;
pub use clues::{Contradiction, contradiction};
pub use length::LENGTH;
pub use protocol::{
    Advice, Figure, ForcedWin, Proof, Remaining, Request, Suggestion, Task, Update, UsefulLetter,
    Verdict, WeightedRequest,
};
pub use record::{Averages, Exercise, Reviewed, SkillRecord};
pub use run::run;
pub use unreviewed::Unreviewed;
pub use weighted::{Adviser, run_weighted};
pub use worksheet::{RowRefusal, SheetAction, Worksheet, five_letter_rows};
