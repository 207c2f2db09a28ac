//! Hand after hand, until a side has enough points.

use serde::{Deserialize, Serialize};

use super::{Deal, HandScore, Illegal, Play, Rules, Side};

/// The score is never stored: it is worked out from the cards.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Unchecked")]
pub struct Game {
    rules: Rules,
    /// All finished, and none of them won the game.
    earlier: Vec<Play>,
    current: Play,
}

impl Game {
    pub fn new(rules: Rules, first: Deal) -> Self {
        Self { rules, earlier: Vec::new(), current: Play::new(first) }
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// Rules can change only until the first hand has been scored.
    pub fn set_rules(&mut self, rules: Rules) {
        if self.sheet().is_empty() {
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

    /// Each finished hand with its score, oldest first.
    pub fn sheet(&self) -> Vec<(&Play, HandScore)> {
        let mut totals = [0; 2];
        let scored = |play| {
            let score = HandScore::new(play, self.rules, totals);
            totals = score.totals;
            (play, score)
        };
        self.hands().filter(|play| play.table().is_over()).map(scored).collect()
    }

    /// Indexed by [`Side`].
    pub fn totals(&self) -> [u8; 2] {
        self.sheet().last().map_or([0; 2], |(_, score)| score.totals)
    }

    pub fn winner(&self) -> Option<Side> {
        let totals = self.totals();
        Side::ALL.into_iter().find(|&side| totals[side as usize] >= self.rules.target.points())
    }

    /// Whether any card has been played.
    pub fn has_begun(&self) -> bool {
        !self.earlier.is_empty() || !self.current.table().cards().is_empty()
    }

    /// From 1.
    pub fn hand_number(&self) -> usize {
        self.earlier.len() + 1
    }

    /// Passes the deal to the left. Fails in the middle of a hand, and once the game is won.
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
