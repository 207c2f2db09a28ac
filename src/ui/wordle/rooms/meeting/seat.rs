//! One player at this page: a client, its connection, and the letters being typed.

use veranda::{
    games::wordle::{
        protocol::{Fault, Token},
        rooms::{
            Action, Client, Entry, Heard, MemberId, Presence, Reaction, RoomView, Settings, Status,
        },
    },
    ui::widgets::notices,
};

use super::{reactions::Reactions, transport::Transport};
use crate::pieces::{Key, row_name};

const REMINDER_SECONDS: u32 = 5;
/// Three reminders without an answer.
const SILENCE_SECONDS: u32 = 16;
const REDIAL_SECONDS: u32 = 2;
const GIVE_UP_SECONDS: u32 = 5 * 60;

#[derive(Debug, Clone, PartialEq)]
pub enum ConnectionState {
    Open,
    /// Nothing is coming through, but that may yet mend.
    Unresponsive,
    Lost(String),
    /// The referee has no seat for us.
    ShutOut(String),
}

pub struct Seat {
    client: Client,
    transport: Option<Box<dyn Transport>>,
    pub connection: ConnectionState,
    /// Since the referee was last heard.
    silent_seconds: u32,
    /// Since the transport was last attached or detached.
    connection_age: u32,
    draft: String,
    reactions: Reactions,
    /// Counts refused words, for the board to shake.
    pub refusals: u32,
    /// The first row that this page saw arrive.
    pub fresh_from: usize,
}

impl Seat {
    pub fn new(entry: Entry) -> Self {
        Self {
            client: Client::new(entry),
            transport: None,
            connection: ConnectionState::Open,
            silent_seconds: 0,
            connection_age: 0,
            draft: String::new(),
            reactions: Reactions::default(),
            refusals: 0,
            fresh_from: 0,
        }
    }

    pub fn view(&self) -> Option<&RoomView> {
        self.client.view()
    }

    pub fn entry(&self) -> &Entry {
        self.client.entry()
    }

    pub(super) fn is_shut_out(&self) -> bool {
        matches!(self.connection, ConnectionState::ShutOut(_))
    }

    /// Something is coming through, or may yet.
    pub fn is_live(&self) -> bool {
        matches!(self.connection, ConnectionState::Open | ConnectionState::Unresponsive)
    }

    /// Its player has left the room, or was removed.
    pub(super) fn is_vacated(&self) -> bool {
        self.presence().is_some_and(Presence::is_gone)
    }

    /// A clock of the view, as it stands now.
    pub fn seconds_left(&self, when_heard: u64) -> u64 {
        when_heard.saturating_sub(self.silent_seconds.into())
    }

    /// A member's reaction, while it is fresh.
    pub fn reaction(&self, id: MemberId) -> Option<Reaction> {
        self.reactions.fresh(self.view()?.member(id)?)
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

    pub(super) fn press(&mut self, key: Key) {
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
        if matches!(self.connection, ConnectionState::Lost(_)) {
            (self.connection, self.silent_seconds) = (ConnectionState::Unresponsive, 0);
        }
        (self.transport, self.connection_age) = (Some(transport), 0);
        self.remind();
    }

    pub(super) fn detach(&mut self) {
        (self.transport, self.connection, self.connection_age) =
            (None, ConnectionState::Unresponsive, 0);
    }

    pub(super) fn hang_up(&mut self) {
        self.transport = None;
    }

    /// Asks for a new seat under the same name, over the same connection.
    pub(super) fn enter_anew(&mut self, key: Token) {
        let transport = self.transport.take();
        *self = Self { transport, ..Self::new(Entry { key, ..self.entry().clone() }) };
        self.remind();
    }

    pub(super) fn lose(&mut self, why: &str) {
        if !self.is_shut_out() {
            (self.transport, self.connection) = (None, ConnectionState::Lost(why.to_owned()));
        }
    }

    pub(super) fn wants_new_connection(&self) -> bool {
        let patience = if self.transport.is_some() { SILENCE_SECONDS } else { REDIAL_SECONDS };
        self.connection == ConnectionState::Unresponsive && self.connection_age >= patience
    }

    pub(super) fn tick(&mut self) {
        self.reactions.tick();
        let waiting = self.transport.is_none() && self.connection == ConnectionState::Open;
        if waiting || !self.is_live() {
            return;
        }
        self.silent_seconds += 1;
        self.connection_age += 1;
        if self.connection_age.is_multiple_of(REMINDER_SECONDS) {
            self.remind();
        }
        match self.silent_seconds {
            GIVE_UP_SECONDS.. => self.lose("The referee cannot be reached."),
            SILENCE_SECONDS.. if self.view().is_none() => self.lose("The referee did not answer."),
            SILENCE_SECONDS.. => self.connection = ConnectionState::Unresponsive,
            _ => {}
        }
    }

    pub(super) fn hear(&mut self, text: &str) {
        if self.transport.is_none() {
            return;
        }
        (self.connection, self.silent_seconds) = (ConnectionState::Open, 0);
        let before = self.position();
        match self.client.hear(text) {
            Heard::Answer(action, Err(fault)) => self.refused(&action, fault),
            Heard::ShutOut(fault) => self.connection = ConnectionState::ShutOut(fault.message),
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
        self.reactions.hear(view, before.is_some());
        let why = match self.presence() {
            Some(Presence::Removed) => "The leader has removed you from the room.",
            Some(Presence::Left) => "You have left this room.",
            _ => return,
        };
        self.connection = ConnectionState::ShutOut(why.to_owned());
    }

    fn presence(&self) -> Option<Presence> {
        let view = self.view()?;
        Some(view.member(view.you.id)?.presence)
    }

    fn refused(&mut self, action: &Action, fault: Fault) {
        if let Some(word) = word_of(action) {
            self.draft = word.to_owned();
            self.refusals += 1;
        }
        notices::say(fault.message);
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
