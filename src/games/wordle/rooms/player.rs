//! A player's moves, and the word being typed: the page's half of Five Letters in a room.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::{PLAYERS, RoomView, Settings, Status, TableView};
use crate::games::{
    room::{Action, RoomGame, Seat},
    wordle::{Key, WordChoice},
};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct FiveLetters;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Move {
    Configure(Settings),
    UseWords(WordChoice),
    /// In a duel: the word for the next player.
    SetWord(String),
    Guess(String),
    GiveUp,
}

impl Move {
    fn word(&self) -> Option<&str> {
        match self {
            Self::Guess(word) | Self::SetWord(word) => Some(word),
            _ => None,
        }
    }
}

#[derive(Default)]
pub struct Typing {
    draft: String,
    /// Counts refused words, for the board to shake.
    pub refusals: u32,
    /// The first row that this page saw arrive.
    pub fresh_from: usize,
}

impl RoomGame for FiveLetters {
    const TITLE: &'static str = "Five Letters";
    const ROUTE: &'static str = "#/wordle/friends";
    const WORKER: &'static str = "room_referee/wordle";
    const ENDPOINT: &'static str = "ws/rooms";
    const SEAT_FORMAT: &'static str = "rooms.seat";
    const RECORD_FORMAT: &'static str = "rooms.record";
    const PLAYERS: RangeInclusive<usize> = PLAYERS;

    type Move = Move;
    type View = TableView;
    type Input = Typing;

    fn seen(typing: &mut Typing, before: Option<&RoomView>, now: &RoomView) -> Option<String> {
        let rows = |view: &RoomView| view.your_lane().map_or(0, |lane| lane.marks.len());
        let Some(before) = before.filter(|before| before.game_number() == now.game_number()) else {
            *typing = Typing { fresh_from: rows(now), ..Typing::default() };
            return None;
        };
        let lane = now.your_lane().filter(|_| rows(now) != rows(before))?;
        Some(lane.rows().last()?.name(rows(now)))
    }

    fn refused(typing: &mut Typing, refused: &Move) {
        if let Some(word) = refused.word() {
            word.clone_into(&mut typing.draft);
            typing.refusals += 1;
        }
    }
}

impl Seat<FiveLetters> {
    /// The settings as they will be once the referee has caught up with this page.
    pub fn settings(&self) -> Settings {
        let asked = self.last_asked(|step| match step {
            Move::Configure(settings) => Some(*settings),
            _ => None,
        });
        asked.or(self.view().map(|view| view.table.settings)).unwrap_or_default()
    }

    /// The word on its way to the referee, or else the one being typed.
    pub fn typed(&self) -> &str {
        self.unanswered().find_map(Move::word).unwrap_or(&self.input.draft)
    }

    pub fn press(&mut self, key: Key) {
        let Some(view) = self.view() else { return };
        let (Some(game), Some(you)) = (&view.table.game, view.your_part()) else { return };
        let (length, status, draft) = (usize::from(game.length), you.status, &mut self.input.draft);
        match key {
            _ if !status.has_move() => {}
            Key::Enter if !draft.is_empty() => {
                let step = if status == Status::Choosing { Move::SetWord } else { Move::Guess };
                let word = std::mem::take(draft);
                self.act(Action::Move(step(word)));
            }
            key => key.edit(draft, length),
        }
    }
}
