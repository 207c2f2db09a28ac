//! Games of any type. The shelf's code is not generic, so that the download holds one copy of it.

use std::{any::Any, rc::Rc};

use crate::games::common::{
    Date, Game, Outcome, Summary,
    stored::{self, ReadError},
};

/// A [`Game`] type, as a value.
#[derive(Clone, Copy)]
pub struct Kind {
    pub format: &'static str,
    pub(super) read: fn(&str) -> Result<SomeGame, ReadError>,
}

impl Kind {
    pub const fn of<G: Game>() -> Self {
        Self { format: G::FORMAT, read: |text| Ok(Rc::new(stored::read::<G>(text)?)) }
    }
}

impl PartialEq for Kind {
    fn eq(&self, other: &Self) -> bool {
        self.format == other.format
    }
}

pub(super) type SomeGame = Rc<dyn AnyGame>;

/// The methods of [`Game`] that the shelf needs.
pub(super) trait AnyGame: Any {
    fn kind(&self) -> Kind;
    fn text(&self) -> String;
    fn equals(&self, other: &dyn AnyGame) -> bool;
    fn has_moves_of(&self, other: &dyn AnyGame) -> bool;
    fn describe(&self) -> Summary;
    fn results(&self) -> Vec<Outcome>;
    fn line(&self, today: Date) -> Option<String>;
    fn copy(&self) -> Option<SomeGame>;
    fn named(&self, name: &str) -> SomeGame;
}

impl<G: Game> AnyGame for G {
    fn kind(&self) -> Kind {
        Kind::of::<G>()
    }

    fn text(&self) -> String {
        stored::write(self)
    }

    fn equals(&self, other: &dyn AnyGame) -> bool {
        other.as_game() == Some(self)
    }

    fn has_moves_of(&self, other: &dyn AnyGame) -> bool {
        other.as_game().is_some_and(|other| self.includes(other))
    }

    fn describe(&self) -> Summary {
        self.summary()
    }

    fn results(&self) -> Vec<Outcome> {
        self.outcomes()
    }

    fn line(&self, today: Date) -> Option<String> {
        self.home_line(today)
    }

    fn copy(&self) -> Option<SomeGame> {
        Some(Rc::new(self.duplicate()?))
    }

    fn named(&self, name: &str) -> SomeGame {
        Rc::new(self.clone().renamed(name))
    }
}

impl dyn AnyGame {
    pub fn as_game<G: Game>(&self) -> Option<&G> {
        (self as &dyn Any).downcast_ref()
    }
}

impl PartialEq for dyn AnyGame {
    fn eq(&self, other: &Self) -> bool {
        self.equals(other)
    }
}
