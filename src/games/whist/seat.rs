//! The four seats and the two partnerships.

use serde::{Deserialize, Serialize};

/// In the order of play, which is clockwise.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Seat {
    North,
    East,
    South,
    West,
}

impl Seat {
    pub const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    /// The seat `steps` places on, clockwise.
    pub fn after(self, steps: usize) -> Self {
        Self::ALL[(self as usize + steps) % 4]
    }

    /// The next to play.
    pub fn left(self) -> Self {
        self.after(1)
    }

    pub fn partner(self) -> Self {
        self.after(2)
    }

    pub fn right(self) -> Self {
        self.after(3)
    }

    pub fn side(self) -> Side {
        Side::ALL[self as usize % 2]
    }

    /// How many places it is to the left of `other`.
    pub fn steps_from(self, other: Self) -> usize {
        (4 + self as usize - other as usize) % 4
    }

    pub fn name(self) -> &'static str {
        ["North", "East", "South", "West"][self as usize]
    }

    pub fn letter(self) -> char {
        ['N', 'E', 'S', 'W'][self as usize]
    }

    pub fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|seat| seat.letter() == letter)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Side {
    NorthSouth,
    EastWest,
}

impl Side {
    pub const ALL: [Self; 2] = [Self::NorthSouth, Self::EastWest];

    pub fn other(self) -> Self {
        Self::ALL[1 - self as usize]
    }

    pub fn seats(self) -> [Seat; 2] {
        let first = Seat::ALL[self as usize];
        [first, first.partner()]
    }

    pub fn name(self) -> &'static str {
        ["North–South", "East–West"][self as usize]
    }
}
