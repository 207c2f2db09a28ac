//! A few words for the home page about each puzzle that is under way.

use super::Contents;
use crate::games::{
    cards::{
        Judge,
        whist::{Session, TRICKS},
    },
    common::{Date, text::count},
    patio::Project,
    word_search::{Checklist, Hunt, HuntPuzzle, ListPuzzle},
    wordle::player::{Category, Games, Stats},
};

/// Each line with the route of its puzzle.
pub fn progress(saved: &Contents, today: Date) -> Vec<(String, String)> {
    let lines = [
        ("wordle", wordle(saved, today)),
        ("words", hunt(saved).or_else(|| checklist(saved))),
        ("patio", patio(saved)),
        ("tricks", tricks(saved)),
        ("whist", whist(saved)),
    ];
    lines.into_iter().filter_map(|(route, line)| Some((route.to_owned(), line?))).collect()
}

fn wordle(saved: &Contents, today: Date) -> Option<String> {
    if let Some(played) = saved.get::<Games>().under_way().next() {
        let (name, made) = (played.category().name(), played.game.board.rows.len());
        return Some(format!("{name}: on guess {}", made + 1));
    }
    let stats = saved.get::<Stats>();
    let streak = stats.tally(Category::DAILY, today).streak;
    let waiting = if stats.day(today).is_none() { ", today to play" } else { "" };
    (streak > 0).then(|| format!("Streak {streak}{waiting}"))
}

fn hunt(saved: &Contents) -> Option<String> {
    let hunt = saved.get::<Hunt>();
    (hunt.is_under_way() && hunt.belongs_to(saved.get::<HuntPuzzle>().0.grid()))
        .then(|| format!("Hunt: {}, score {}", count(hunt.verdicts().len(), "word"), hunt.total()))
}

fn checklist(saved: &Contents) -> Option<String> {
    let (puzzle, game) = (saved.get::<ListPuzzle>().0?, saved.get::<Checklist>());
    (game.belongs_to(&puzzle) && game.is_under_way(&puzzle))
        .then(|| format!("{} of {} found", game.found().len(), puzzle.words().len()))
}

fn patio(saved: &Contents) -> Option<String> {
    let project = saved.get::<Project>();
    (project != Project::default())
        .then(|| format!("{}, {}", project.title(), project.design.size_in_words()))
}

fn tricks(saved: &Contents) -> Option<String> {
    let judge = saved.get::<Judge>();
    let trump = judge.trump().filter(|_| !judge.has_ended())?;
    Some(format!("Round {}, {} are trumps", judge.rounds_judged() + 1, trump.name()))
}

fn whist(saved: &Contents) -> Option<String> {
    let session = saved.get::<Session>();
    let table = session.play()?.table();
    let hand = match (session.occasion(), session.game()) {
        (Some(occasion), _) if !table.is_over() => occasion.name().to_owned(),
        (None, Some(game)) if game.has_begun() && game.winner().is_none() => {
            format!("Hand {}", game.hand_number())
        }
        _ => return None,
    };
    Some(format!("{hand}, trick {}", TRICKS.min(table.tricks_done() + 1)))
}
