//! What every game, puzzle, list and plan is to the rest of the app.

use std::fmt;

use super::{Date, Outcome, stored::Stored};

/// A state, and the actions that change it. Whatever implements this can go on the
/// [shelf](super::shelf), which saves it, undoes its moves, keeps tabs in step and merges backups.
pub trait Game: Stored + Clone + PartialEq + 'static {
    type Action;

    const UNDO: Undo<Self> = Undo::Never;

    /// The state after an action. The action may have been chosen on an earlier state, in a tab
    /// that had not caught up. If it no longer means anything, the state stays as it is.
    fn apply(self, action: Self::Action) -> Result<Self, Refusal>;

    fn summary(&self) -> Summary;

    /// How an action counts for [`Undo::Edits`].
    fn step(_action: &Self::Action) -> Step {
        Step::Single
    }

    /// What undoing back to `earlier` gives, for [`Undo::Edits`].
    fn restored(&self, earlier: &Self) -> Self {
        earlier.clone()
    }

    /// Whether this has every move of `other`, which is then not worth keeping beside it.
    fn includes(&self, other: &Self) -> bool {
        self == other
    }

    /// All that it has added to the statistics so far.
    fn outcomes(&self) -> Vec<Outcome> {
        Vec::new()
    }

    /// Its line on the home page.
    fn home_line(&self, _today: Date) -> Option<String> {
        let Summary { title, detail, stage } = self.summary();
        (stage == Stage::UnderWay).then(|| format!("{title}: {detail}"))
    }

    /// Whether a new tab may open on it. One that has an address of its own need not be opened so.
    fn is_resumed(&self) -> bool {
        true
    }

    /// A copy to go on with separately, if the rules allow one.
    fn duplicate(&self) -> Option<Self> {
        Some(self.clone())
    }

    /// For a game that shows its name on the shelf elsewhere too.
    fn renamed(self, _name: &str) -> Self {
        self
    }
}

/// What the Undo button does.
pub enum Undo<G> {
    Never,
    /// It steps back through the edits made in this tab, and Redo forward again.
    Edits,
    /// The rules say which state it leads to, if any.
    Rule(fn(&G) -> Option<G>),
}

/// How much of an edit an action is.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Step {
    Single,
    /// Actions in a row with the same name, such as one field's keystrokes, are undone as one.
    Part(String),
    /// It follows from the edit before it, or is not undone at all.
    Passive,
}

/// A game as its row on the shelf shows it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Summary {
    /// For as long as the user has not named it.
    pub title: String,
    /// How it stands.
    pub detail: String,
    pub stage: Stage,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Stage {
    /// It has only been looked at, so it is not saved.
    Untouched,
    /// It stays until the user deletes it.
    UnderWay,
    /// Unless it is named, it makes way for later ones in the end.
    Finished,
}

impl Stage {
    pub fn of(is_touched: bool, is_finished: bool) -> Self {
        match (is_touched, is_finished) {
            (false, _) => Self::Untouched,
            (true, false) => Self::UnderWay,
            (true, true) => Self::Finished,
        }
    }
}

/// Why an action changed nothing, in words for the player.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Refusal(pub String);

impl<E: std::error::Error> From<E> for Refusal {
    fn from(error: E) -> Self {
        Self(error.to_string())
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}
