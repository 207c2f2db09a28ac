//! What the page asks of the small worker that makes themed puzzles. A first visit starts it.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::{Difficulty, Puzzle, Rules, Theme};
use crate::games::common::{
    Date,
    job::{Job, Step},
};

#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub enum ThemeJob {
    Daily(Date),
    /// With rules, a matrix for a hunt: its words go the ways that those allow.
    Themed(Theme, Difficulty, Option<Rules>, u64),
}

impl Job for ThemeJob {
    const WORKER: &'static str = "words_themes";
    type Reply = Result<Rc<Puzzle>, String>;

    fn step(reply: &Self::Reply) -> Step {
        reply.as_ref().map_or_else(|why| Step::Refused(why.clone()), |_| Step::Done)
    }
}

impl ThemeJob {
    pub fn answer(self) -> Result<Rc<Puzzle>, String> {
        let made = match self {
            Self::Daily(date) => Puzzle::daily(date),
            Self::Themed(theme, difficulty, rules, seed) => {
                let mut ways = difficulty.directions().to_vec();
                ways.retain(|way| rules.is_none_or(|rules| rules.axes().contains(&way.axis())));
                theme.puzzle(difficulty, &ways, seed)
            }
        };
        made.map(Rc::new).map_err(|why| why.to_string())
    }
}
