//! One player at this page: a client, its connection, and the letters being typed.

use super::transport::Transport;
use crate::{
    browser::storage::{self, Tabs},
    games::{
        rooms::{
            Action, Client, Entry, Heard, MemberId, Presence, Reaction, Record, RoomView, Settings,
            Status,
        },
        wordle::protocol::Fault,
    },
    ui::{
        widgets::notices,
        wordle::pieces::{Key, row_name},
    },
};

const REMINDER_SECONDS: u32 = 5;
/// Three reminders without an answer.
const SILENCE_SECONDS: u32 = 16;
const REDIAL_SECONDS: u32 = 2;
const GIVE_UP_SECONDS: u32 = 5 * 60;
const REACTION_SECONDS: u32 = 6;

#[derive(Debug, Clone, PartialEq)]
pub enum Line {
    Open,
    /// Nothing is coming through, but that may yet mend.
    Faltering,
    Lost(String),
    /// The referee has no seat for us.
    ShutOut(String),
}

pub struct Seat {
    client: Client,
    transport: Option<Box<dyn Transport>>,
    pub line: Line,
    /// Since the referee was last heard.
    silent_seconds: u32,
    /// Since the transport was last attached or detached.
    line_age: u32,
    draft: String,
    /// Each member's latest reaction by its number, and the seconds since it arrived.
    reactions: Vec<(MemberId, u32, u32)>,
    /// Counts refused words, for the board to shake.
    pub refusals: u32,
    /// The first row that this page saw arrive.
    pub fresh_from: usize,
    /// One device is not one player, so it keeps no record.
    pub keeps_record: bool,
}

impl Seat {
    pub fn new(entry: Entry) -> Self {
        Self {
            client: Client::new(entry),
            transport: None,
            line: Line::Open,
            silent_seconds: 0,
            line_age: 0,
            draft: String::new(),
            reactions: Vec::new(),
            refusals: 0,
            fresh_from: 0,
            keeps_record: true,
        }
    }

    pub fn view(&self) -> Option<&RoomView> {
        self.client.view()
    }

    pub fn entry(&self) -> &Entry {
        self.client.entry()
    }

    pub fn is_shut_out(&self) -> bool {
        matches!(self.line, Line::ShutOut(_))
    }

    /// A clock of the view, as it stands now.
    pub fn seconds_left(&self, when_heard: u64) -> u64 {
        when_heard.saturating_sub(self.silent_seconds.into())
    }

    /// A member's reaction, while it is fresh.
    pub fn reaction(&self, id: MemberId) -> Option<Reaction> {
        let (_, reaction) = self.view()?.member(id)?.reaction?;
        self.reactions
            .iter()
            .any(|&(own, _, age)| own == id && age < REACTION_SECONDS)
            .then_some(reaction)
    }

    /// The settings as they will be once the referee has caught up with this page.
    pub fn settings(&self) -> Settings {
        let asked = self.client.unanswered().filter_map(|action| match action {
            Action::Configure(settings) => Some(*settings),
            _ => None,
        });
        asked.last().or(self.view().map(|view| view.settings)).unwrap_or_default()
    }

    /// The word on its way to the referee, or else the one being typed.
    pub fn typed(&self) -> &str {
        self.client.unanswered().find_map(word_of).unwrap_or(&self.draft)
    }

    pub fn press(&mut self, key: Key) {
        let Some(view) = self.view() else { return };
        let (Some(game), Some(you)) = (&view.game, view.your_part()) else { return };
        let (length, status) = (usize::from(game.length), you.status);
        match key {
            _ if !status.has_move() => {}
            Key::Letter(letter) if self.draft.len() < length => self.draft.push(letter),
            Key::Erase => drop(self.draft.pop()),
            Key::Enter if !self.draft.is_empty() => {
                let word = std::mem::take(&mut self.draft);
                self.act(if status == Status::Choosing {
                    Action::SetWord(word)
                } else {
                    Action::Guess(word)
                });
            }
            Key::Letter(_) | Key::Enter => {}
        }
    }

    pub(super) fn act(&mut self, action: Action) {
        self.client.act(action);
        self.flush();
    }

    pub(super) fn attach(&mut self, transport: Box<dyn Transport>) {
        if matches!(self.line, Line::Lost(_)) {
            (self.line, self.silent_seconds) = (Line::Faltering, 0);
        }
        (self.transport, self.line_age) = (Some(transport), 0);
        self.remind();
    }

    pub(super) fn detach(&mut self) {
        (self.transport, self.line, self.line_age) = (None, Line::Faltering, 0);
    }

    pub(super) fn lose(&mut self, why: &str) {
        if !self.is_shut_out() {
            (self.transport, self.line) = (None, Line::Lost(why.to_owned()));
        }
    }

    pub(super) fn wants_new_line(&self) -> bool {
        let patience = if self.transport.is_some() { SILENCE_SECONDS } else { REDIAL_SECONDS };
        self.line == Line::Faltering && self.line_age >= patience
    }

    pub(super) fn tick(&mut self) {
        self.reactions.iter_mut().for_each(|(_, _, age)| *age += 1);
        let waiting = self.transport.is_none() && self.line == Line::Open;
        if waiting || matches!(self.line, Line::Lost(_) | Line::ShutOut(_)) {
            return;
        }
        self.silent_seconds += 1;
        self.line_age += 1;
        if self.line_age.is_multiple_of(REMINDER_SECONDS) {
            self.remind();
        }
        match self.silent_seconds {
            GIVE_UP_SECONDS.. => self.lose("The referee cannot be reached."),
            SILENCE_SECONDS.. if self.view().is_none() => self.lose("The referee did not answer."),
            SILENCE_SECONDS.. => self.line = Line::Faltering,
            _ => {}
        }
    }

    pub(super) fn hear(&mut self, text: &str) {
        if self.transport.is_none() {
            return;
        }
        (self.line, self.silent_seconds) = (Line::Open, 0);
        let before = self.position();
        match self.client.hear(text) {
            Heard::Answer(action, Err(fault)) => self.refused(&action, fault),
            Heard::ShutOut(fault) => self.shut_out(fault.message),
            Heard::Answer(_, Ok(())) | Heard::Nothing => {}
        }
        self.notice_changes(before);
        self.flush();
    }

    /// The number of the game, and of the rows on this player's board.
    fn position(&self) -> Option<(u32, usize)> {
        let view = self.view()?;
        let lane = view.game.as_ref().and_then(|game| game.lane(view.you.id));
        Some((view.game_number(), lane.map_or(0, |lane| lane.marks.len())))
    }

    fn notice_changes(&mut self, before: Option<(u32, usize)>) {
        let (Some(view), Some((game, rows))) = (self.client.view(), self.position()) else {
            return;
        };
        if before.is_none_or(|(earlier, _)| earlier != game) {
            self.draft.clear();
            (self.refusals, self.fresh_from) = (0, rows);
        } else if before != Some((game, rows)) {
            let lane = view.game.as_ref().and_then(|game| game.lane(view.you.id));
            lane.and_then(|lane| lane.rows().pop())
                .inspect(|row| notices::announce(row_name(rows, row)));
        }
        let aged = |id, number| {
            let known = self.reactions.iter().find(|seen| (seen.0, seen.1) == (id, number));
            // What was said before this page came is old news.
            (
                id,
                number,
                known.map_or(if before.is_some() { 0 } else { REACTION_SECONDS }, |seen| seen.2),
            )
        };
        self.reactions =
            view.members.iter().filter_map(|m| Some(aged(m.id, m.reaction?.0))).collect();
        let key = self.entry().key;
        if self.keeps_record && storage::load::<Record>(Tabs::Shared).uncounted(key, view).is_some()
        {
            storage::update(Tabs::Shared, |record: &mut Record| record.count(key, view));
        }
        match view.member(view.you.id).map(|you| you.presence) {
            Some(Presence::Removed) => {
                self.shut_out("The leader has removed you from the room.".into())
            }
            Some(Presence::Left) => self.shut_out("You have left this room.".into()),
            _ => {}
        }
    }

    fn refused(&mut self, action: &Action, fault: Fault) {
        if let Some(word) = word_of(action) {
            self.draft = word.to_owned();
            self.refusals += 1;
        }
        notices::say(fault.message);
    }

    fn shut_out(&mut self, why: String) {
        (self.transport, self.line) = (None, Line::ShutOut(why));
    }

    fn flush(&mut self) {
        if let (Some(message), Some(transport)) = (self.client.next_message(), &self.transport) {
            transport.send(&message);
        }
    }

    fn remind(&self) {
        if let Some(transport) = &self.transport {
            self.client.reminders().iter().for_each(|message| transport.send(message));
        }
    }
}

fn word_of(action: &Action) -> Option<&str> {
    match action {
        Action::Guess(word) | Action::SetWord(word) => Some(word),
        _ => None,
    }
}
