//! The hosts, and how those that pick no word choose their reply.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::{Mark, Marks, Word};

/// Who marks the guesses.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Host {
    /// Picks a word and keeps it.
    #[default]
    Honest,
    /// Gives the reply with the lowest score.
    Cheating,
    /// Gives the reply that leaves the most words.
    Absurdle,
    /// Secretly honest, or a cheat that is hard to spot: see [`super::mystery`].
    Mystery,
}

/// A possible reply, with the number of candidates that would give it.
pub type Group = (Marks, usize);

impl Host {
    pub const ALL: [Self; 4] = [Self::Honest, Self::Cheating, Self::Absurdle, Self::Mystery];

    pub fn name(self) -> &'static str {
        match self {
            Self::Honest => "Honest",
            Self::Cheating => "Cheating",
            Self::Absurdle => "Absurdle",
            Self::Mystery => "Mystery",
        }
    }

    /// The replies follow from the guesses alone, so undoing one gives no secret away.
    pub fn is_deterministic(self) -> bool {
        matches!(self, Self::Cheating | Self::Absurdle)
    }

    /// The group that a deterministic host keeps. `None` for other hosts, or with no groups.
    pub fn choose(self, groups: impl IntoIterator<Item = Group>) -> Option<Group> {
        let groups = groups.into_iter();
        match self {
            Self::Cheating => {
                groups.min_by_key(|&(marks, size)| (score(marks), Reverse(size), Reverse(marks)))
            }
            Self::Absurdle => {
                groups.min_by_key(|&(marks, size)| (Reverse(size), score(marks), marks))
            }
            Self::Honest | Self::Mystery => None,
        }
    }
}

fn score(marks: Marks) -> (usize, usize) {
    (marks.count(Mark::Hit), marks.count(Mark::Present))
}

/// The candidates, grouped by the marks that they would give `guess`, in the order of the marks.
pub fn groups(guess: Word, candidates: &[Word]) -> Vec<Group> {
    let mut groups = vec![None; 3_usize.pow(guess.length() as u32)];
    for &candidate in candidates {
        let marks = Marks::of(guess, candidate);
        groups[usize::from(marks.code())].get_or_insert((marks, 0)).1 += 1;
    }
    groups.into_iter().flatten().collect()
}
