//! A hunt with its matrix.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use crate::games::{
    common::{Date, Game, Id, Outcome, Refusal, Stage, Summary, stored::Stored, text::count},
    words::{Dictionary, Hunt, Index, Puzzle, Records, Rules, Score, Span, Survey},
};

const NO_HINT: &str = "No dictionary word is left here, unless it needs the joker.";

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Unchecked")]
pub struct HuntGame {
    puzzle: Rc<Puzzle>,
    moves: Hunt,
}

impl Stored for HuntGame {
    const FORMAT: &'static str = "words.hunt-game";
}

/// Where a word is looked up. Both take too long to make for each move.
#[derive(Clone)]
pub struct Lookup {
    pub index: Rc<Index>,
    pub dictionary: Option<Rc<Dictionary>>,
}

#[derive(Clone)]
pub enum HuntAction {
    Type(String, Lookup),
    Select(Span, Lookup),
    Hint(Rc<Survey>),
    End,
    Resume,
    SeeAnswers,
    Tick(u32),
}

impl HuntGame {
    pub fn new(puzzle: Rc<Puzzle>, rules: Rules) -> Self {
        Self { moves: Hunt::new(puzzle.grid(), rules), puzzle }
    }

    /// `None` unless the moves were played on that puzzle.
    pub fn with_moves(puzzle: Rc<Puzzle>, moves: Hunt) -> Option<Self> {
        moves.belongs_to(puzzle.grid()).then_some(Self { puzzle, moves })
    }

    /// The id of the first go at this matrix under these rules.
    pub fn id(&self) -> Id {
        Id::of(&(self.puzzle.id(), self.moves.rules()))
    }

    pub fn puzzle(&self) -> &Rc<Puzzle> {
        &self.puzzle
    }

    pub fn moves(&self) -> &Hunt {
        &self.moves
    }

    fn standing(&self) -> String {
        format!("{}, score {}", count(self.moves.verdicts().len(), "word"), self.moves.total())
    }
}

impl Default for HuntGame {
    fn default() -> Self {
        Self::new(Puzzle::starter().into(), Rules::default())
    }
}

impl Game for HuntGame {
    type Action = HuntAction;

    fn apply(mut self, action: HuntAction) -> Result<Self, Refusal> {
        let hunt = &mut self.moves;
        match action {
            HuntAction::Type(text, Lookup { index, dictionary }) => {
                hunt.play(&index, &text, dictionary.as_deref())?;
            }
            HuntAction::Select(span, Lookup { index, dictionary }) => {
                hunt.select(&index, span, dictionary.as_deref())?;
            }
            HuntAction::Hint(survey) => {
                hunt.take_hint(&survey).ok_or_else(|| Refusal(NO_HINT.to_owned()))?;
            }
            HuntAction::End => hunt.end(),
            HuntAction::Resume => hunt.resume(),
            HuntAction::SeeAnswers => hunt.see_answers(),
            HuntAction::Tick(seconds) if hunt.is_under_way() => hunt.tick(seconds),
            HuntAction::Tick(_) => {}
        }
        Ok(self)
    }

    fn summary(&self) -> Summary {
        let hunt = &self.moves;
        let is_touched = !hunt.verdicts().is_empty() || hunt.hints_taken() > 0;
        let ending = if hunt.has_ended() { ", ended" } else { "" };
        Summary {
            title: self.puzzle.title().to_owned(),
            detail: format!("Hunt: {}{ending}{}", self.standing(), hunt.rules().options()),
            stage: Stage::of(is_touched, hunt.has_ended()),
        }
    }

    fn includes(&self, other: &Self) -> bool {
        let (own, theirs) = (&self.moves, &other.moves);
        let is_further = own.verdicts().len() > theirs.verdicts().len();
        (&self.puzzle, own.rules()) == (&other.puzzle, theirs.rules())
            && theirs.verdicts().iter().all(|verdict| own.has_played(&verdict.word))
            && own.hints_taken() >= theirs.hints_taken()
            && (is_further || own.has_ended() || !theirs.has_ended())
    }

    fn outcomes(&self) -> Vec<Outcome> {
        let score = Score::of_hunt(&self.puzzle, &self.moves).filter(|_| self.moves.has_ended());
        score.iter().map(|score| Outcome::new::<Records>(Id::of(score), score)).collect()
    }

    fn home_line(&self, _today: Date) -> Option<String> {
        self.moves.is_under_way().then(|| format!("Hunt: {}", self.standing()))
    }
}

#[derive(Deserialize)]
struct Unchecked {
    puzzle: Rc<Puzzle>,
    moves: Hunt,
}

impl TryFrom<Unchecked> for HuntGame {
    type Error = &'static str;

    fn try_from(Unchecked { puzzle, moves }: Unchecked) -> Result<Self, Self::Error> {
        Self::with_moves(puzzle, moves).ok_or("its moves do not fit its grid")
    }
}
