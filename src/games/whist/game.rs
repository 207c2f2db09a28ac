//! Hand after hand, until a side has won the game or the rubber.

use serde::{Deserialize, Serialize};

use super::{Deal, Illegal, Play, Rules, Sheet, Side};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Unchecked")]
pub struct Game {
    rules: Rules,
    /// All finished, and none of them decided it.
    earlier: Vec<Play>,
    current: Play,
}

/// A moment in play: the number of the hand, from 0, and how many of its cards are down.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Turn(pub usize, pub usize);

impl Game {
    pub fn new(rules: Rules, first: Deal) -> Self {
        Self { rules, earlier: Vec::new(), current: Play::new(first) }
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// Rules can change only until the first hand has been scored.
    pub fn set_rules(&mut self, rules: Rules) {
        if self.earlier.is_empty() && !self.current.table().is_over() {
            self.rules = rules;
        }
    }

    pub fn current(&self) -> &Play {
        &self.current
    }

    pub fn current_mut(&mut self) -> &mut Play {
        &mut self.current
    }

    /// Oldest first.
    pub fn hands(&self) -> impl Iterator<Item = &Play> {
        self.earlier.iter().chain([&self.current])
    }

    pub fn sheet(&self) -> Sheet {
        let finished = self.hands().filter(|play| play.table().is_over());
        Sheet::of(self.rules, finished, !self.current.table().is_over())
    }

    pub fn winner(&self) -> Option<Side> {
        self.sheet().winner()
    }

    /// Whether any card has been played.
    pub fn has_begun(&self) -> bool {
        !self.earlier.is_empty() || !self.current.table().cards().is_empty()
    }

    /// From 1.
    pub fn hand_number(&self) -> usize {
        self.earlier.len() + 1
    }

    pub fn turn(&self) -> Turn {
        Turn(self.hand_number() - 1, self.current().table().cards().len())
    }

    /// Passes the deal to the left. Fails in the middle of a hand, and once a side has won.
    pub fn deal_next(&mut self, seed: u64) -> Result<(), Illegal> {
        self.begin(Play::new(Deal::shuffled(self.current.deal().dealer().left(), seed)))
    }

    fn begin(&mut self, next: Play) -> Result<(), Illegal> {
        if !self.current.table().is_over() || self.winner().is_some() {
            return Err(Illegal::Game);
        }
        self.earlier.push(std::mem::replace(&mut self.current, next));
        Ok(())
    }
}

#[derive(Deserialize)]
struct Unchecked {
    rules: Rules,
    earlier: Vec<Play>,
    current: Play,
}

impl TryFrom<Unchecked> for Game {
    type Error = Illegal;

    fn try_from(Unchecked { rules, earlier, current }: Unchecked) -> Result<Self, Illegal> {
        let mut hands = earlier.into_iter().chain([current]);
        let current = hands.next().ok_or(Illegal::Game)?;
        let mut game = Self { rules, earlier: Vec::new(), current };
        hands.try_for_each(|hand| game.begin(hand))?;
        Ok(game)
    }
}
