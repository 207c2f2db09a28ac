//! A puzzle in the maker.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use crate::games::{
    common::{Date, Game, Refusal, Stage, Step, Summary, Undo, stored::Stored, text::count},
    words::{Made, Recipe},
};

/// A recipe and a seed: all that a puzzle is made from.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Order {
    pub recipe: Recipe,
    pub seed: u64,
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Draft {
    pub recipe: Rc<Recipe>,
    /// The latest puzzle, so that its key can be printed long after its worksheet.
    pub made: Option<(Rc<Order>, Rc<Made>)>,
}

impl Stored for Draft {
    const FORMAT: &'static str = "words.draft";
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum DraftAction {
    Edit(Recipe, Step),
    /// The puzzle that follows from an edit.
    Made(Rc<Order>, Made),
    /// Another puzzle from the same recipe.
    Shuffled(Rc<Order>, Made),
}

impl Draft {
    /// Whether the puzzle is that of the recipe as it stands.
    pub fn is_made(&self) -> bool {
        self.made.as_ref().is_some_and(|(order, _)| order.recipe == *self.recipe)
    }

    pub fn has_words(&self) -> bool {
        !self.recipe.words.trim().is_empty()
    }
}

impl Game for Draft {
    type Action = DraftAction;

    const UNDO: Undo<Self> = Undo::Edits;

    fn apply(self, action: DraftAction) -> Result<Self, Refusal> {
        Ok(match action {
            DraftAction::Edit(recipe, _) => Self { recipe: recipe.into(), ..self },
            DraftAction::Made(order, made) | DraftAction::Shuffled(order, made) => {
                Self { made: Some((order, made.into())), ..self }
            }
        })
    }

    fn step(action: &DraftAction) -> Step {
        match action {
            DraftAction::Edit(_, step) => step.clone(),
            DraftAction::Made(..) => Step::Passive,
            DraftAction::Shuffled(..) => Step::Single,
        }
    }

    fn summary(&self) -> Summary {
        let title = Some(self.recipe.title.trim()).filter(|title| !title.is_empty());
        let words = self.made.as_ref().map_or(0, |(_, made)| made.puzzle.words().len());
        Summary {
            title: title.unwrap_or("Word search").to_owned(),
            detail: format!(
                "In the maker: {}",
                count(if self.has_words() { words } else { 0 }, "word")
            ),
            stage: Stage::of(*self.recipe != Recipe::default(), false),
        }
    }

    fn includes(&self, other: &Self) -> bool {
        self.recipe == other.recipe && (self.made == other.made || !other.is_made())
    }

    fn home_line(&self, _today: Date) -> Option<String> {
        None
    }
}
