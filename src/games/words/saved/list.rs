//! A word-list game with its puzzle.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use crate::games::{
    common::{Date, Game, Id, Outcome, Refusal, Stage, Summary, stored::Stored},
    words::{Checklist, Origin, Puzzle, Records, Score, Span},
};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Unchecked")]
pub struct ListGame {
    puzzle: Rc<Puzzle>,
    moves: Checklist,
}

impl Stored for ListGame {
    const FORMAT: &'static str = "words.list-game";
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum ListAction {
    Type(String),
    Select(Span),
    Hint,
    Tick(u32),
}

impl ListGame {
    pub fn new(puzzle: Rc<Puzzle>, origin: Origin) -> Self {
        Self { moves: Checklist::new(&puzzle, origin), puzzle }
    }

    /// `None` unless the moves were played on that puzzle.
    pub fn with_moves(puzzle: Rc<Puzzle>, moves: Checklist) -> Option<Self> {
        moves.belongs_to(&puzzle).then_some(Self { puzzle, moves })
    }

    /// The id of the first go at this puzzle, which is the only one that counts.
    pub fn id(&self) -> Id {
        self.date().map_or_else(|| self.puzzle.id(), Id::daily)
    }

    pub fn puzzle(&self) -> &Rc<Puzzle> {
        &self.puzzle
    }

    pub fn moves(&self) -> &Checklist {
        &self.moves
    }

    pub fn is_complete(&self) -> bool {
        self.moves.is_complete(&self.puzzle)
    }

    /// Whether a player who arrives on it is better served by today's puzzle.
    pub fn is_outdated(&self, today: Date) -> bool {
        self.date().is_some_and(|date| date != today) && self.stage() != Stage::UnderWay
    }

    /// The date of a daily puzzle.
    pub fn date(&self) -> Option<Date> {
        if let Origin::Daily(date) = self.moves.origin() { Some(date) } else { None }
    }

    /// `3 of 12 found`.
    pub fn standing(&self) -> String {
        format!("{} of {} found", self.moves.found().len(), self.puzzle.words().len())
    }

    fn stage(&self) -> Stage {
        let is_touched = !self.moves.found().is_empty() || self.moves.hints_taken() > 0;
        Stage::of(is_touched, self.is_complete())
    }
}

impl Game for ListGame {
    type Action = ListAction;

    fn apply(mut self, action: ListAction) -> Result<Self, Refusal> {
        match action {
            ListAction::Type(text) => _ = self.moves.play(&self.puzzle, &text)?,
            ListAction::Select(span) => _ = self.moves.select(&self.puzzle, span)?,
            ListAction::Hint => _ = self.moves.take_hint(&self.puzzle),
            ListAction::Tick(seconds) if !self.is_complete() => self.moves.tick(seconds),
            ListAction::Tick(_) => {}
        }
        Ok(self)
    }

    fn summary(&self) -> Summary {
        let day = self.date().map(|date| format!("Daily, {}: ", date.in_words()));
        let standing = if self.is_complete() { "Solved".to_owned() } else { self.standing() };
        let detail = day.unwrap_or_default() + &standing;
        Summary { title: self.puzzle.title().to_owned(), detail, stage: self.stage() }
    }

    fn includes(&self, other: &Self) -> bool {
        let (own, theirs) = (&self.moves, &other.moves);
        self.puzzle == other.puzzle
            && theirs.found().iter().all(|found| own.has_found(found.0))
            && (own.found().len(), own.hints_taken())
                >= (theirs.found().len(), theirs.hints_taken())
    }

    fn outcomes(&self) -> Vec<Outcome> {
        let result = || Outcome::new::<Records>(self.id(), &Score::of_list(&self.moves));
        (self.stage() == Stage::Finished).then(result).into_iter().collect()
    }

    fn home_line(&self, today: Date) -> Option<String> {
        let day = self.date().filter(|&date| date < today).map(|it| format!("{}: ", it.in_words()));
        (self.stage() == Stage::UnderWay).then(|| day.unwrap_or_default() + &self.standing())
    }
}

#[derive(Deserialize)]
struct Unchecked {
    puzzle: Rc<Puzzle>,
    moves: Checklist,
}

impl TryFrom<Unchecked> for ListGame {
    type Error = &'static str;

    fn try_from(Unchecked { puzzle, moves }: Unchecked) -> Result<Self, Self::Error> {
        Self::with_moves(puzzle, moves).ok_or("its moves do not fit its grid")
    }
}
