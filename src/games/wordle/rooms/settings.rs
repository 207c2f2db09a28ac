//! What the leader of a room chooses, and the rules that follow from it.

use serde::{Deserialize, Serialize};

use crate::games::wordle::{Host, Rules};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub mode: Mode,
    /// A room needs a limit on its rounds, or one player could keep a game open for ever.
    pub rules: Rules,
    /// Only for [`Mode::Together`]. A cheat would give each racer a different word.
    pub host: Host,
    pub clock: Option<Clock>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Mode {
    /// Everyone has the same word.
    #[default]
    Race,
    /// Each sets a word for the next player.
    Duel,
    /// One board, taking turns.
    Together,
}

impl Mode {
    pub const ALL: [Self; 3] = [Self::Race, Self::Duel, Self::Together];

    pub fn name(self) -> &'static str {
        match self {
            Self::Race => "Race",
            Self::Duel => "Duel",
            Self::Together => "Together",
        }
    }
}

/// The seconds allowed for each move.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "u16", into = "u16")]
pub struct Clock(u16);

impl Clock {
    pub const PRESETS: [Self; 3] = [Self(30), Self(60), Self(120)];

    pub fn seconds(self) -> u64 {
        self.0.into()
    }
}

impl TryFrom<u16> for Clock {
    type Error = &'static str;

    fn try_from(seconds: u16) -> Result<Self, Self::Error> {
        if (1..=3600).contains(&seconds) {
            Ok(Self(seconds))
        } else {
            Err("a clock is 1 to 3600 seconds")
        }
    }
}

impl From<Clock> for u16 {
    fn from(clock: Clock) -> Self {
        clock.0
    }
}

impl Settings {
    /// How a game with these settings is played, won, tied and lost, for the lobby.
    pub fn explained(&self) -> Vec<&'static str> {
        const FEWEST: &str = "Fewest guesses wins, for 2 points. Speed does not count.";
        const TIE: &str =
            "Equal fewest is a tie, for 1 point each. If nobody finds the word, everyone loses.";
        let mut lines = match self.mode {
            Mode::Race => vec![
                "Everyone has the same word. You see the others' marks, and their letters at \
                 the end.",
                FEWEST,
                TIE,
            ],
            Mode::Duel => vec![
                "Each of you sets a word for the next player, from the words allowed as guesses.",
                FEWEST,
                TIE,
            ],
            Mode::Together => vec![
                "You share one board and take turns.",
                "Find the word and you all win, for 2 points each. Run out of rounds and you \
                 all lose.",
            ],
        };
        lines.extend(self.clock.map(|_| match self.mode {
            Mode::Race => "Let the clock run out on a guess and you lose this game.",
            Mode::Duel => {
                "Let the clock run out on a guess and you lose this game. A word \
                 not set in time is drawn at random."
            }
            Mode::Together => {
                "Let the clock run out and your turn passes. Twice in a row and \
                 you are out."
            }
        }));
        lines.push("Whoever gives up or leaves loses, and the others play on.");
        lines
    }
}
