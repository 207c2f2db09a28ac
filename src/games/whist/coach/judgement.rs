//! One card, on what its player could see.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::games::cards::Card;

/// Tenths of a trick.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tenths(pub u32);

impl fmt::Display for Tenths {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}", self.0 / 10, self.0 % 10)
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Judgement {
    /// A card that does better than the one played, by more than the noise of sampling.
    pub better: Option<Better>,
    /// The card played does that much better than the hint.
    pub beats_hint: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Better {
    pub card: Card,
    /// On average, over the likely layouts.
    pub gain: Tenths,
}
