//! The player's choices.

use serde::{Deserialize, Serialize};

use super::Difficulty;
use crate::games::common::{Paper, stored::Stored};

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Preferences {
    pub timer: bool,
    pub difficulty: Difficulty,
    pub paper: Paper,
}

impl Stored for Preferences {
    const FORMAT: &'static str = "words.preferences";
}
