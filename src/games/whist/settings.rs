//! Who sits where, and how the table looks, moves and sounds.

use serde::{Deserialize, Serialize};

use super::{Rules, Seat, Side, Table};
use crate::games::{common::stored::Stored, room::Name};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub players: Players,
    /// For the next game. One in progress keeps its own.
    pub rules: Rules,
    pub speed: Speed,
    pub budget: Budget,
    pub four_colours: bool,
    pub sounds: bool,
}

impl Default for Settings {
    fn default() -> Self {
        let (players, speed, budget, four_colours, sounds) = Default::default();
        Self { players, rules: Rules::RUBBER, speed, budget, four_colours, sounds }
    }
}

impl Stored for Settings {
    const FORMAT: &'static str = "whist.settings";
}

/// What North, East, South and West are called, as typed. A blank leaves the name of the seat.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Names(pub [String; 4]);

impl Stored for Names {
    const FORMAT: &'static str = "whist.names";
}

impl Names {
    pub fn at(&self, seat: Seat) -> Option<Name> {
        self.0[seat as usize].parse().ok()
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Level {
    Casual,
    Club,
    Expert,
}

impl Level {
    pub const ALL: [Self; 3] = [Self::Casual, Self::Club, Self::Expert];

    pub fn name(self) -> &'static str {
        ["Casual", "Club", "Expert"][self as usize]
    }

    /// At a table, where a bare "Club" would read as the suit.
    pub fn bot(self) -> &'static str {
        ["Casual bot", "Club bot", "Expert bot"][self as usize]
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Player {
    Person,
    Bot(Level),
}

/// North, East, South and West.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Players(pub [Player; 4]);

/// A person in the South seat, with three Club players.
impl Default for Players {
    fn default() -> Self {
        let club = Player::Bot(Level::Club);
        Self([club, club, Player::Person, club])
    }
}

impl Players {
    pub fn at(self, seat: Seat) -> Player {
        self.0[seat as usize]
    }

    pub fn people(self) -> Vec<Seat> {
        Seat::ALL.into_iter().filter(|&seat| self.at(seat) == Player::Person).collect()
    }

    /// The side that has people, when the other has none, and the other's stronger level.
    pub fn against_bots(self) -> Option<(Side, Level)> {
        let side = self.people().first()?.side();
        match side.other().seats().map(|seat| self.at(seat)) {
            [Player::Bot(one), Player::Bot(other)] => Some((side, one.max(other))),
            _ => None,
        }
    }

    /// How many cards came before the latest one that a person played.
    pub fn last_decision(self, table: &Table) -> Option<usize> {
        let by_people =
            table.plays().enumerate().filter(|(_, play)| self.at(play.0) == Player::Person);
        by_people.last().map(|(before, _)| before)
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Speed {
    Slow,
    #[default]
    Normal,
    Fast,
    Instant,
}

impl Speed {
    /// The pause before a bot's card.
    pub fn card_ms(self) -> u32 {
        [1100, 600, 250, 0][self as usize]
    }

    /// How long a complete trick stays on the table.
    pub fn trick_ms(self) -> u32 {
        [2200, 1300, 650, 0][self as usize]
    }
}

/// How long Expert may think about one card.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Budget {
    Short,
    #[default]
    Standard,
    Long,
}

impl Budget {
    pub fn ms(self) -> u32 {
        [300, 1000, 3000][self as usize]
    }
}
