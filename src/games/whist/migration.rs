//! What version 1 saved: one game, and one single hand of each kind.

use serde::{Deserialize, Serialize};

use super::{Game, Occasion, Play, Session, Settings, Stats, session::Hands};
use crate::games::common::{
    Format, Game as _, Id, Stage,
    shelf::{Migration, Migrator},
    stored::Stored,
};

pub const MIGRATION: Migration =
    Migration { formats: &[Format::of::<OldSession>(), Format::of::<Stats>()], run };

#[derive(Serialize, Deserialize)]
struct OldSession {
    game: Option<Game>,
    /// The latest last.
    singles: Vec<Single>,
    /// Whether the last of `singles` was on the table, and not the game.
    aside: bool,
}

#[derive(Serialize, Deserialize)]
struct Single {
    occasion: Occasion,
    play: Play,
}

impl Stored for OldSession {
    const FORMAT: &'static str = "whist.session";
}

fn run(old: &Migrator) {
    old.add_totals::<Stats>();
    let Some(session) = old.get::<OldSession>() else { return };
    let single = |Single { occasion, play }: &Single| {
        (occasion.id(play.deal()), Hands::Single(*occasion, play.clone()))
    };
    let mut all: Vec<_> = session.singles.iter().map(single).collect();
    if let Some(game) = &session.game {
        let id = Id::of(&game.hands().next().map(Play::deal));
        all.insert(if session.aside { 0 } else { all.len() }, (id, Hands::Game(game.clone())));
    }
    let players = old.get::<Settings>().unwrap_or_default().players;
    for (id, hands) in all {
        let session = Session::played_by(hands, players);
        if session.summary().stage != Stage::Untouched {
            old.add(id, "", session);
        }
    }
}
