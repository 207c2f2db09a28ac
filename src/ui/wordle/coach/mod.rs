//! The Five Letters coach: hints, the review of a game, and the solver.

mod forced;
mod hints;
mod parts;
mod practice;
mod record;
mod review;
mod solver;
mod suggestions;
mod verdict;
mod work;
mod worksheet;

pub use hints::HintButton;
pub use parts::{mark_buttons, small_row};
pub use record::SkillAndLuck;
pub use review::ReviewButton;
pub use solver::Solver;
use yew::prelude::*;

/// The coach's part of the Five Letters help.
pub fn help() -> Html {
    html! {
        <>
            <h3>{"The coach"}</h3>
            <p>
                {"In a five-letter game the coach gives hints, and afterwards reviews each guess. \
                  The solver helps with a game that you play elsewhere. They see only what you see."}
            </p>
            <p>
                {"A figure such as 3.42 is the average length of the game, over all the words that \
                  remain, if you play perfectly after that guess. It is "}
                <em>{"estimated"}</em>{" at first, and "}<em>{"proved"}</em>
                {" once every way to play has been accounted for. A proof is for one word list. \
                   In the solver and in a challenge any word may be the answer, so the coach \
                   estimates, and takes common words to be likelier."}
            </p>
        </>
    }
}
