//! The trick judge: one trump suit, then round after round of four cards.

use serde::{Deserialize, Serialize};

use super::Entry;
use crate::games::{
    cards::{Card, PLAYERS, Suit, Trick},
    common::{Date, Game, Refusal, Stage, Summary, Undo, stored::Stored, text::count},
};

/// Any card may follow any other, so every value of this type is a valid game.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Judge {
    trump: Option<Suit>,
    cards: Vec<Card>,
    ended: bool,
}

impl Stored for Judge {
    const FORMAT: &'static str = "tricks.game";
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Action {
    ChooseTrump(Suit),
    Enter(Entry),
}

impl Game for Judge {
    type Action = Action;

    const UNDO: Undo<Self> = Undo::Rule(|judge| {
        let mut earlier = judge.trump.map(|_| judge.clone())?;
        earlier.undo();
        Some(earlier)
    });

    fn apply(mut self, action: Action) -> Result<Self, Refusal> {
        match action {
            Action::ChooseTrump(trump) => self.trump = self.trump.or(Some(trump)),
            Action::Enter(entry) => self.enter(entry),
        }
        Ok(self)
    }

    fn summary(&self) -> Summary {
        let title = self.trump.map_or("New game".to_owned(), |it| format!("Trumps: {}", it.name()));
        let detail = match self.ended {
            true => format!("Ended after {}", count(self.rounds_judged(), "round")),
            false => format!("Round {}", self.rounds_judged() + 1),
        };
        Summary { title, detail, stage: Stage::of(self.trump.is_some(), self.ended) }
    }

    fn includes(&self, other: &Self) -> bool {
        let goes_on = self.trump == other.trump && self.cards.starts_with(&other.cards);
        goes_on && (!other.ended || self == other)
    }

    fn home_line(&self, _today: Date) -> Option<String> {
        let trump = self.trump.filter(|_| !self.ended)?;
        Some(format!("Round {}, {} are trumps", self.rounds_judged() + 1, trump.name()))
    }
}

impl Judge {
    pub fn new(trump: Suit) -> Self {
        Self { trump: Some(trump), ..Self::default() }
    }

    /// `None` until it has been chosen.
    pub fn trump(&self) -> Option<Suit> {
        self.trump
    }

    pub fn has_ended(&self) -> bool {
        self.ended
    }

    /// Does nothing before the trump suit is chosen or after the end.
    pub fn enter(&mut self, entry: Entry) {
        match entry {
            _ if self.trump.is_none() || self.ended => {}
            Entry::Card(card) => self.cards.push(card),
            Entry::Quit => self.ended = true,
        }
    }

    /// Takes back the latest step: the end, a card or the trump suit.
    pub fn undo(&mut self) {
        if !std::mem::take(&mut self.ended) && self.cards.pop().is_none() {
            self.trump = None;
        }
    }

    /// Whose card comes next, from 1.
    pub fn player(&self) -> usize {
        self.cards.len() % PLAYERS + 1
    }

    /// Every round begun, oldest first. Only the last can be incomplete.
    pub fn rounds(&self) -> impl DoubleEndedIterator<Item = Trick<'_>> {
        self.cards.chunks(PLAYERS).filter_map(|cards| Some(Trick { trump: self.trump?, cards }))
    }

    /// How many rounds each player has won.
    pub fn tally(&self) -> [usize; PLAYERS] {
        let mut tally = [0; PLAYERS];
        self.rounds().filter_map(Trick::winner).for_each(|place| tally[place] += 1);
        tally
    }

    pub fn rounds_judged(&self) -> usize {
        self.cards.len() / PLAYERS
    }

    /// The players, from 1, who share the most rounds won. Nobody, before the first is judged.
    pub fn leaders(&self) -> Vec<usize> {
        let tally = self.tally();
        let most = tally.into_iter().fold(1, usize::max);
        (1..=PLAYERS).filter(|player| tally[player - 1] == most).collect()
    }
}
