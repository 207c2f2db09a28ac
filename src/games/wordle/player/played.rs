//! One of a player's games, as its referee last reported it.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::{Category, Mode, Score, Stats};
use crate::games::{
    common::{self, Date, Id, Outcome, Refusal, Stage, Summary, stored::Stored},
    wordle::{
        Daily, WordChoice,
        coach::Answers,
        protocol::{Action, Game, Puzzle},
        word_list::Schedule,
    },
};

/// Which word a game is about.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Slot {
    Daily(Daily),
    Unlimited,
    /// Holds the code of the link.
    Challenge(String),
}

impl Slot {
    /// `None` for unlimited games, which each have their own.
    pub fn id(&self) -> Option<Id> {
        match self {
            Self::Daily(daily) => Some(daily.id()),
            Self::Unlimited => None,
            Self::Challenge(code) => Some(Id::of(code)),
        }
    }

    pub fn daily(&self) -> Option<Daily> {
        if let Self::Daily(daily) = self { Some(*daily) } else { None }
    }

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
        let built_in = WordChoice::built_in(game.board.language, game.board.length);
        let (slot, words) = match puzzle {
            Puzzle::Random { words, .. } => (Slot::Unlimited, words),
            Puzzle::Daily { date, language, .. } => {
                (Slot::Daily(Daily { date, language }), built_in)
            }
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

    /// The same in every copy of the game.
    pub fn result_id(&self) -> Id {
        self.slot.id().unwrap_or_else(|| Id::of(&self.game.token))
    }

    /// A friend may set any word. `None` if it is in an alphabet that no dictionary has.
    pub fn answers(&self) -> Option<Answers> {
        let board = &self.game.board;
        match self.slot {
            Slot::Challenge(_) => (board.alphabet == board.language.alphabet())
                .then_some(Answers::Any(board.language)),
            Slot::Daily(_) | Slot::Unlimited => Some(Answers::List(self.words.clone())),
        }
    }

    /// The moves that bring `game` to this board. It is the same word with another referee, or this
    /// game as a server saved it shortly before a crash.
    pub fn moves_from(&self, game: &Game) -> Vec<Action> {
        let (own, theirs) = (&self.game.board, &game.board);
        let shared = own.rows.iter().zip(&theirs.rows).take_while(|(a, b)| a == b).count();
        let level = own.rules.strictness;
        let relax = (level < theirs.rules.strictness).then_some(Action::Relax(level));
        let undo = theirs.rows[shared..].iter().map(|_| Action::Undo);
        let guess = own.rows[shared..].iter().map(|row| Action::Guess(row.guess.to_string()));
        relax.into_iter().chain(undo).chain(guess).collect()
    }

    fn is_continued_by(&self, new: &Self) -> bool {
        (self.slot.id().is_some() || self.game.token == new.game.token)
            && self.slot == new.slot
            && self.game.board.rows == new.game.board.rows
    }
}

impl Stored for Played {
    const FORMAT: &'static str = "wordle.board";
}

#[derive(Debug, Clone, PartialEq)]
pub enum Update {
    /// What the referee says. One that is not news, as when another tab was first, changes nothing.
    Report(Game),
    Hinted,
    /// Another game in place of an untouched one, or the same word with a referee to whom
    /// the same guesses have been played again. So a daily never starts twice.
    Replace(Box<Played>),
}

impl common::Game for Played {
    type Action = Update;

    fn apply(self, update: Update) -> Result<Self, Refusal> {
        Ok(match update {
            Update::Report(game) if game.token == self.game.token && game.turn > self.game.turn => {
                Self { game, ..self }
            }
            Update::Hinted if !self.is_over() => Self { hinted: true, ..self },
            Update::Replace(new) if self.is_untouched() => *new,
            Update::Replace(new) if self.is_under_way() && self.is_continued_by(&new) => {
                Self { game: new.game, server: new.server, ..self }
            }
            _ => self,
        })
    }

    fn summary(&self) -> Summary {
        let board = &self.game.board;
        let title = match self.slot {
            Slot::Daily(daily) => format!("Daily, {}", daily.in_words()),
            Slot::Unlimited => self.category().name(),
            Slot::Challenge(_) => "A friend's word".to_owned(),
        };
        let detail = match board.outcome {
            Some(end) if end.won => format!("{}, won in {}", end.spelt(), board.rows.len()),
            Some(end) => format!("{}, lost", end.spelt()),
            None => format!("On guess {}", board.rows.len() + 1),
        };
        Summary { title, detail, stage: Stage::of(!self.is_untouched(), self.game.is_settled()) }
    }

    fn includes(&self, other: &Self) -> bool {
        let (own, theirs) = (&self.game, &other.game);
        let is_same_word = own.token == theirs.token || self.slot.id().is_some();
        let ends_alike = own.board == theirs.board && (own.is_settled() || !theirs.is_settled());
        is_same_word
            && self.slot == other.slot
            && own.board.rows.starts_with(&theirs.board.rows)
            && (!other.is_over() || ends_alike)
            && (self.hinted || !other.hinted || own.board != theirs.board)
    }

    fn outcomes(&self) -> Vec<Outcome> {
        let (board, category) = (&self.game.board, self.category());
        let id = self.result_id();
        let call = self.game.verdict.map(|verdict| {
            let call =
                Score { right_call: Some(verdict.is_right()), ..Score::new(category, self.began) };
            Outcome::new::<Stats>(Id::of(&(&id, "call")), &call)
        });
        let score = Score {
            guesses: board.score().map(|guesses| guesses as u32),
            daily: self.slot.daily(),
            strictness: board.rules.strictness,
            hinted: self.hinted,
            undone: self.game.undone,
            ..Score::new(category, self.began)
        };
        self.is_over().then(|| Outcome::new::<Stats>(id, &score)).into_iter().chain(call).collect()
    }

    fn home_line(&self, today: Date) -> Option<String> {
        let (name, guess) = (self.category().name(), self.game.board.rows.len() + 1);
        self.is_under_way().then(|| match self.slot {
            Slot::Daily(daily) if daily.date != today => {
                format!("Daily of {}: on guess {guess}", daily.in_words())
            }
            _ => format!("{name}: on guess {guess}"),
        })
    }

    fn is_resumed(&self) -> bool {
        self.slot == Slot::Unlimited
    }

    /// A server has the game only once. A copy can be used to try guesses, which is a kind of hint.
    fn duplicate(&self) -> Option<Self> {
        let is_here = self.server.is_none() || self.game.is_settled();
        is_here.then(|| Self { hinted: self.hinted || !self.is_over(), ..self.clone() })
    }
}
