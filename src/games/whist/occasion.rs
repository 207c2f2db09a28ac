//! Hands that are played on their own.

use serde::{Deserialize, Serialize};

use super::Deal;
use crate::games::common::{Date, Id};

/// Why a hand is played on its own.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Occasion {
    Daily(Date),
    /// A deal from a link, or one played again.
    Practice,
    Lesson,
}

impl Occasion {
    /// A link to today's deal is today's deal.
    pub fn of_link(deal: &Deal, today: Date) -> Self {
        if *deal == Deal::daily(today) { Self::Daily(today) } else { Self::Practice }
    }

    /// The id of the first go at a deal.
    pub fn id(self, deal: &Deal) -> Id {
        if let Self::Daily(date) = self { Id::daily(date) } else { Id::of(&(self, deal)) }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Daily(_) => "Daily deal",
            Self::Practice => "Single deal",
            Self::Lesson => "Guided hand",
        }
    }
}
