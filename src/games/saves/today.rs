//! What the home page says of today: each daily puzzle, and the circle.

use serde::{Deserialize, Serialize};

use crate::games::{
    circle::{Circle, Period, Span, You},
    common::{
        Date, Game, Id, Stage,
        shelf::Shelf,
        text::{count, listed},
    },
    whist::{self, Session},
    wordle::{
        Daily, Language,
        player::{Category, Played, Settings, Stats},
    },
    words::{ListGame, Records},
};

/// A few words for the place on the home page that has this `data-note`.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Note {
    pub place: String,
    pub text: String,
    /// Nothing is left to do there today.
    pub is_done: bool,
}

/// How one daily puzzle stands.
struct State {
    result: Option<String>,
    under_way: Option<String>,
    streak: u32,
}

pub(super) fn notes(shelf: &Shelf, today: Date) -> Vec<Note> {
    let mut notes = Vec::new();
    for (name, state) in [
        ("wordle", word(shelf, today)),
        ("words", search(shelf, today)),
        ("whist", deal(shelf, today)),
    ] {
        let is_done = state.result.is_some();
        let text = state.result.or(state.under_way);
        let action = text.as_ref().map(|_| if is_done { "✓ Done" } else { "Carry on" }.to_owned());
        let streak = (state.streak > 0).then(|| format!("Streak {}", state.streak));
        for (part, text) in [("state", text), ("streak", streak), ("action", action)] {
            notes.extend(text.map(|text| Note { place: format!("{name}-{part}"), text, is_done }));
        }
    }
    notes.extend(circle(shelf, today).map(|text| Note {
        place: "circle".to_owned(),
        text,
        is_done: false,
    }));
    notes
}

fn under_way<G: Game>(shelf: &Shelf, id: &Id, describe: impl Fn(&G) -> String) -> Option<String> {
    shelf
        .game::<G>(id)
        .filter(|game| game.summary().stage == Stage::UnderWay)
        .map(|it| describe(&it))
}

fn word(shelf: &Shelf, today: Date) -> State {
    let (stats, language) = (shelf.record::<Stats>(), shelf.setting::<Settings>().language());
    let daily = Daily { date: today, language };
    let named = |state: String| match language {
        Language::ENGLISH => state,
        _ => format!("{} · {state}", language.entry().name),
    };
    let guesses = stats.day(daily).map(|day| day.guesses);
    State {
        result: guesses
            .map(|it| named(it.map_or("Not found".to_owned(), |n| format!("Won in {n}")))),
        under_way: under_way(shelf, &daily.id(), |it: &Played| named(it.summary().detail)),
        streak: stats.tally(Category::daily(language), today).streak,
    }
}

fn search(shelf: &Shelf, today: Date) -> State {
    let records = shelf.record::<Records>();
    State {
        result: records.has_solved(today).then(|| "Solved".to_owned()),
        under_way: under_way(shelf, &Id::daily(today), ListGame::standing),
        streak: records.streak(today).current,
    }
}

fn deal(shelf: &Shelf, today: Date) -> State {
    let stats = shelf.record::<whist::Stats>();
    State {
        result: stats
            .daily(today)
            .map(|tricks| format!("You took {}", count(tricks.into(), "trick"))),
        under_way: under_way(shelf, &Id::daily(today), |it: &Session| it.summary().detail),
        streak: stats.streak(today).current,
    }
}

/// Today's results of the first puzzle that someone else has played, or else the week's points.
fn circle(shelf: &Shelf, today: Date) -> Option<String> {
    let circle = shelf.record::<Circle>();
    let players = circle.players(shelf.setting::<You>().id());
    let line = |span, contest| {
        let mut table = circle.table(&players, contest, Period { span, date: today }, today).0;
        table.retain(|it| !it.results.is_empty());
        table.iter().find(|it| !it.player.is_you)?;
        let results = table.iter().map(|it| match span {
            Span::Day => format!("{} {}", it.player.title, it.results[0].in_words()),
            _ => format!("{} {}", it.player.title, count(it.points as usize, "point")),
        });
        let when = if span == Span::Day { "Today" } else { "This week" };
        Some(format!("{when}, in the {}: {}.", contest.name(), listed(&Vec::from_iter(results))))
    };
    [Span::Day, Span::Week]
        .into_iter()
        .find_map(|span| circle.contests().into_iter().find_map(|it| line(span, it)))
}
