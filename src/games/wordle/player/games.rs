//! The games that a player has open, as their referees last reported them.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::{Category, Mode};
use crate::games::{
    common::{Date, stored::Stored},
    wordle::{
        WordChoice,
        protocol::{Game, Puzzle},
        word_list::Schedule,
    },
};

/// A place for one game.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Slot {
    Daily(Date),
    Unlimited,
    /// Holds the code of the link.
    Challenge(String),
}

impl Slot {
    /// Daily words are numbered from 1.
    pub fn number(date: Date) -> i32 {
        date.days_since(Schedule::FIRST_DAY) + 1
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Played {
    pub slot: Slot,
    pub game: Game,
    /// The address of its referee, or `None` for this device.
    pub server: Option<String>,
    /// The local date on which it began.
    pub began: Date,
    pub words: Rc<WordChoice>,
    /// The player asked the coach.
    pub hinted: bool,
}

impl Played {
    pub fn new(puzzle: Puzzle, game: Game, server: Option<String>, began: Date) -> Self {
        let built_in = WordChoice { length: game.board.length, ..WordChoice::default() };
        let (slot, words) = match puzzle {
            Puzzle::Random { words, .. } => (Slot::Unlimited, words),
            Puzzle::Daily { date, .. } => (Slot::Daily(date), built_in),
            Puzzle::Challenge { code, .. } => (Slot::Challenge(code), built_in),
        };
        Self { slot, game, server, began, words: words.into(), hinted: false }
    }

    /// Nothing has happened in it, so nothing is lost by replacing it.
    pub fn is_untouched(&self) -> bool {
        self.game.board.rows.is_empty() && !self.is_over() && !self.hinted
    }

    pub fn is_over(&self) -> bool {
        self.game.board.outcome.is_some()
    }

    pub fn is_under_way(&self) -> bool {
        !self.is_untouched() && !self.is_over()
    }

    /// Whether `puzzle` asks for another host, other rounds or other words than this game has.
    pub fn differs_from(&self, puzzle: &Puzzle) -> bool {
        let Puzzle::Random { host, rules, words } = puzzle else { return false };
        let board = &self.game.board;
        (*host, rules.rounds, words) != (board.host, board.rules.rounds, &*self.words)
    }

    pub fn category(&self) -> Category {
        let mode = match self.slot {
            Slot::Daily(_) => Mode::Daily,
            Slot::Unlimited => Mode::Unlimited(self.game.board.host),
            Slot::Challenge(_) => Mode::Challenge,
        };
        Category::new(mode, &self.words)
    }
}

/// The latest game of each slot, the most recently played last.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Games {
    games: Vec<Played>,
}

impl Stored for Games {
    const FORMAT: &'static str = "wordle.games";
}

impl Games {
    /// Every move rewrites them all, so old boards go. Their results stay in the statistics.
    const KEPT: usize = 100;

    pub fn get(&self, slot: &Slot) -> Option<&Played> {
        self.games.iter().find(|played| played.slot == *slot)
    }

    pub fn under_way(&self) -> impl Iterator<Item = &Played> {
        self.games.iter().rev().filter(|played| played.is_under_way())
    }

    pub fn remove(&mut self, slot: &Slot) -> Option<Played> {
        let index = self.games.iter().position(|played| played.slot == *slot)?;
        Some(self.games.remove(index))
    }

    /// Fills the game's slot, and gives what was there.
    pub fn put(&mut self, played: Played) -> Option<Played> {
        let replaced = self.remove(&played.slot);
        if self.games.len() >= Self::KEPT {
            self.games.remove(self.games.iter().position(|old| !old.is_under_way()).unwrap_or(0));
        }
        self.games.push(played);
        replaced
    }

    /// Takes a referee's report, and gives the game before and after. A report that is not news,
    /// because another tab was first, gives `None`: that is why a game counts only once.
    pub fn advance(&mut self, slot: &Slot, game: Game) -> Option<(Game, Played)> {
        let held = self.get(slot)?;
        if held.game.token != game.token || held.game.turn >= game.turn {
            return None;
        }
        let after = Played { game, ..held.clone() };
        Some((self.put(after.clone())?.game, after))
    }

    pub fn mark_hinted(&mut self, slot: &Slot) {
        let open = self.games.iter_mut().filter(|played| played.slot == *slot && !played.is_over());
        open.for_each(|played| played.hinted = true);
    }
}
