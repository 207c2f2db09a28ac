//! Which of the day's puzzles to offer after one is finished.

use super::Contest;
use crate::games::{
    common::{Date, Id, shelf::Shelf, stored::Stored},
    whist,
    wordle::{Daily, player},
    words,
};

/// The name and the route of the first that this browser has yet to finish. A word in any language
/// counts.
pub fn next_daily(shelf: &Shelf, today: Date) -> Option<(&'static str, &'static str)> {
    let is_done = |contest| match contest {
        Contest::Word(language) => {
            shelf.has_counted(player::Stats::FORMAT, &Daily { date: today, language }.id())
        }
        Contest::Search => shelf.has_counted(words::Records::FORMAT, &Id::daily(today)),
        Contest::Deal => shelf.has_counted(whist::Stats::FORMAT, &Id::daily(today)),
    };
    let has_word = Contest::all().any(|it| matches!(it, Contest::Word(_)) && is_done(it));
    let all = [
        (has_word, "Today’s word", "#/wordle"),
        (is_done(Contest::Search), "Today’s word search", "#/words/today"),
        (is_done(Contest::Deal), "Today’s deal", "#/whist/daily"),
    ];
    all.into_iter().find(|it| !it.0).map(|(_, name, route)| (name, route))
}
