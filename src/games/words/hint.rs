//! Hints, in two strengths.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Cell, Span};

/// Shows where a word starts, and then which way it goes.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hint {
    span: Span,
    with_direction: bool,
}

impl Hint {
    pub(super) fn new(span: Span) -> Self {
        Self { span, with_direction: false }
    }

    pub(super) fn stronger(self) -> Self {
        Self { with_direction: true, ..self }
    }

    pub(super) fn span(self) -> Span {
        self.span
    }

    /// The first cell alone.
    pub fn start(self) -> Option<Span> {
        Span::new(self.span.start(), self.span.direction(), 1)
    }

    /// The cells that are given away: the first, and then the last too.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        std::iter::once(self.span.start()).chain(self.with_direction.then(|| self.span.end()))
    }
}

impl fmt::Display for Hint {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let place = match self.with_direction {
            true => self.span.in_words(),
            false => self.span.start().in_words(),
        };
        write!(f, "A word of {} letters starts at {place}.", self.span.length())
    }
}
