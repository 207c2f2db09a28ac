//! Which states an item has been through, so that an older copy of it is known for one.

use serde::{Deserialize, Serialize};

/// A copy that is older than this many runs is no longer known, and is kept beside the item.
const RUNS_KEPT: usize = 40;

/// The changes that one tab made in a row: a random number, and how many they were.
pub(super) type Run = (u32, u32);

/// The latest run last.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Lineage(Vec<Run>);

impl Lineage {
    /// No other state of the item ends in the same run.
    pub fn latest(&self) -> Option<Run> {
        self.0.last().copied()
    }

    /// Whether this is `other`, or came from it.
    pub fn follows(&self, other: &Self) -> bool {
        let has = |(run, count): Run| self.0.iter().any(|own| own.0 == run && own.1 >= count);
        other.latest().is_some_and(has)
    }

    /// After one more change, by a tab whose last change left the run `own`.
    pub fn changed(&self, own: Option<Run>, seed: u64) -> Self {
        let mut runs = self.0.clone();
        match runs.last_mut() {
            Some(run) if Some(*run) == own => run.1 = run.1.saturating_add(1),
            _ => runs.push((seed as u32, 1)),
        }
        Self::of(runs)
    }

    /// For a state that has all the moves of `other`, though it did not come from it.
    pub fn including(&self, other: &Self) -> Self {
        let new = other.0.iter().filter(|run| !self.0.contains(run));
        Self::of(new.chain(&self.0).copied().collect())
    }

    fn of(mut runs: Vec<Run>) -> Self {
        runs.drain(..runs.len().saturating_sub(RUNS_KEPT));
        Self(runs)
    }
}
