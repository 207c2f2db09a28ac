//! What the coach says of one card.

use super::{Better, Judgement, Tenths, reason};
use crate::games::{
    cards::Card,
    common::text::count,
    whist::{View, bots},
};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Verdict {
    WellPlayed,
    /// Sound, but as the cards lay it lost a trick.
    Unlucky,
    /// With its cost, on average.
    Mistake(Tenths),
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Comment {
    pub verdict: Verdict,
    /// The reason, and how the hint stands to it.
    pub text: String,
}

impl Verdict {
    pub fn name(self) -> &'static str {
        match self {
            Self::WellPlayed => "Well played",
            Self::Unlucky => "Unlucky",
            Self::Mistake(_) => "Mistake",
        }
    }
}

impl Comment {
    /// The hint's card is never a mistake. `lost` is its cost in hindsight.
    pub(super) fn new(view: &View, played: Card, judgement: Judgement, lost: u8) -> Self {
        let hint = bots::club(view);
        let is_hint = |card| view.lowest_equal(card) == view.lowest_equal(hint.card);
        let (named, convention) = (hint.card.name(), hint.reason.text());
        let mut text = match judgement.better {
            Some(Better { card, gain }) if !is_hint(played) => {
                let (better, why) = (card.name(), reason::why(view, played, card));
                let mut text = format!(
                    "The {better} takes {gain} tricks more on average, and here is why. {why}"
                );
                if !is_hint(card) {
                    text += &format!(
                        " A hint goes only by convention, and would have said the {named}."
                    );
                }
                return Self { verdict: Verdict::Mistake(gain), text };
            }
            Some(Better { card, gain }) => format!(
                "This is the hint’s card, so it is no mistake. The hint goes by convention: a closer \
                 look finds the {} worth {gain} tricks more.",
                card.name()
            ),
            None if is_hint(played) => convention.to_owned(),
            None if judgement.beats_hint => {
                format!(
                    "A hint goes only by convention and would have said the {named}, but yours takes more tricks here."
                )
            }
            None => format!(
                "No card takes clearly more tricks, not even the {named} that a hint would have said."
            ),
        };
        if lost > 0 {
            let lost = count(lost.into(), "trick");
            text += &format!(" It lost {lost} only because of where the unseen cards lay.");
        }
        Self { verdict: if lost > 0 { Verdict::Unlucky } else { Verdict::WellPlayed }, text }
    }
}
