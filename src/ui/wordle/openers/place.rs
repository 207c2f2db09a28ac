//! The address says what is on show, so a reload returns to it and each tab has its own.

use veranda::{
    browser::location::Route,
    games::wordle::{
        Language, Marks, Word,
        openers::{Guesses, Subject},
    },
};

use crate::routes::OPENERS;

const NOTHING: &str = "none";

pub struct Place {
    pub subject: Subject,
    /// Whose strategy is being walked through.
    pub opener: Option<Word>,
    pub replies: Vec<Marks>,
}

impl Place {
    pub fn of(route: &Route) -> Self {
        let id = |name| route.param(name)?.parse().ok();
        let guesses = match route.param("guesses") {
            Some(NOTHING) => Guesses::Nothing,
            _ => id("guesses").map_or(Guesses::Dictionary, Guesses::List),
        };
        let replies = route.param("replies").unwrap_or_default().split('.');
        Self {
            subject: Subject {
                answers: id("list"),
                guesses,
                hard: route.param("mode") == Some("hard"),
                language: route
                    .param("language")
                    .and_then(|it| it.parse().ok())
                    .unwrap_or_default(),
            },
            opener: route.text("opener").and_then(|word| word.parse().ok()),
            replies: replies.map_while(|marks| marks.replace('P', "?").parse().ok()).collect(),
        }
    }
}

/// The top ten for a subject.
pub fn route(subject: &Subject) -> String {
    let mut route = format!("{OPENERS}?mode={}", if subject.hard { "hard" } else { "normal" });
    if subject.language != Language::ENGLISH {
        route += &format!("&language={}", subject.language);
    }
    if let Some(id) = &subject.answers {
        route += &format!("&list={id}");
    }
    match &subject.guesses {
        Guesses::Dictionary => route,
        Guesses::Nothing => format!("{route}&guesses={NOTHING}"),
        Guesses::List(id) => format!("{route}&guesses={id}"),
    }
}

/// A moment in an opener's strategy.
pub fn walk_route(subject: &Subject, opener: Word, replies: &[Marks]) -> String {
    let replies: Vec<_> = replies.iter().map(|marks| marks.to_string().replace('?', "P")).collect();
    format!("{}&opener={opener}&replies={}", route(subject), replies.join("."))
}
