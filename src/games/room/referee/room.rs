//! One room: its members, and a match of games at its table.

use serde::{Deserialize, Serialize};

use super::{
    members::{Member, Members},
    table::{Context, MoveKind, MoveOf, Table, ViewOf},
};
use crate::games::{
    common::stored::Stored,
    room::{Action, Code, Entry, Fault, FaultCode, MemberId, Presence, RoomGame, RoomView, You},
};

/// A save may be older than the last view that a member saw. This is more than a room can have
/// changed in between.
const REVISION_LEAP: u64 = 1 << 20;

/// With a [`Table`] it is a room in play, and with a [`Table::Saved`] its saved form.
#[derive(Default, Serialize, Deserialize)]
pub(super) struct Room<T> {
    revision: u64,
    members: Members,
    leader: Option<MemberId>,
    /// The number of the last game whose points were given.
    scored: u32,
    #[serde(flatten)]
    table: T,
    /// Whether there is news for every member.
    #[serde(skip)]
    pub changed: bool,
}

impl<S: Stored> Stored for Room<S> {
    const FORMAT: &'static str = S::FORMAT;
}

/// What an action needs from outside its room.
pub(super) struct World<'a, T: Table> {
    pub library: &'a T::Library,
    pub context: Context,
    /// Whether the referee has space for this much [bulk](Table::bulk) in this room.
    pub check_bulk: &'a dyn Fn(usize) -> Result<(), Fault>,
}

pub(super) fn damaged() -> Fault {
    Fault::new(FaultCode::BadSetup, "The saved match is damaged, or was made by a newer version.")
}

impl<T: Table> Room<T> {
    pub fn new(library: &T::Library, now: u64) -> Result<Self, Fault> {
        Self::open(Room::default(), library, now)
    }

    /// Nobody is connected yet, and every wait starts afresh.
    pub fn restore(saved: Room<T::Saved>, library: &T::Library, now: u64) -> Result<Self, Fault> {
        let members = &saved.members;
        if !members.is_sound() || !T::is_sound(&saved.table, |id| members.get(id).is_some()) {
            return Err(damaged());
        }
        let mut room = Self::open(saved, library, now)?;
        if room.table.progress().is_some_and(|game| game.number == room.scored && !game.is_over) {
            return Err(damaged());
        }
        for member in room.members.all.iter_mut().filter(|it| it.presence == Presence::Here) {
            (member.presence, member.away_since) = (Presence::Away, now);
        }
        room.revision = room.revision.saturating_add(REVISION_LEAP);
        Ok(room)
    }

    fn open(saved: Room<T::Saved>, library: &T::Library, now: u64) -> Result<Self, Fault> {
        let Room { revision, members, leader, scored, table, changed } = saved;
        Ok(Self {
            revision,
            members,
            leader,
            scored,
            table: T::open(table, library, now)?,
            changed,
        })
    }

    pub fn save(&self) -> Room<T::Saved> {
        let &Self { revision, leader, scored, .. } = self;
        let (members, table) = (self.members.clone(), self.table.save());
        Room { revision, members, leader, scored, table, changed: false }
    }

    pub fn call_off(&mut self) {
        if self.is_playing() {
            self.table.call_off();
            self.touch();
        }
    }

    pub fn bulk(&self) -> usize {
        self.table.bulk()
    }

    /// The member with the entry's key, and their presence.
    pub fn find(&self, entry: &Entry) -> Option<(MemberId, Presence)> {
        let member = self.members.get(self.members.with_key(entry.key)?)?;
        Some((member.id, member.presence))
    }

    pub fn has_member(&self, id: MemberId) -> bool {
        self.members.get(id).is_some()
    }

    /// The member with the entry's key, who is added if new.
    pub fn seat(&mut self, entry: &Entry, now: u64) -> Result<MemberId, Fault> {
        let Self { members, table, .. } = self;
        let plays = |id| table.standing(id).is_some();
        members.with_key(entry.key).map_or_else(|| members.admit(entry, now, plays), Ok)
    }

    pub fn set_connected(&mut self, id: MemberId, connected: bool, now: u64) {
        let presence = if connected { Presence::Here } else { Presence::Away };
        if let Some(member) = self.members.get_mut(id)
            && !member.presence.is_gone()
            && member.presence != presence
        {
            (member.presence, member.away_since) = (presence, now);
            self.touch();
        }
        self.advance(now);
    }

    /// Carries out an action, or notes why not for its member's view. It fails only for want of a
    /// file, and then nothing has changed.
    pub fn act(
        &mut self,
        id: MemberId,
        (seq, game): (u32, u32),
        action: &Action<MoveOf<T>>,
        world: &World<T>,
    ) -> Result<(), Fault> {
        self.advance(world.context.now);
        if self.members.get(id).is_none_or(|member| seq <= member.seq) {
            return Ok(());
        }
        let refusal = match self.apply(id, game, action, world) {
            Err(fault) if fault.missing.is_some() => return Err(fault),
            outcome => outcome.err(),
        };
        // A refusal is news to its member alone.
        self.changed |= refusal.is_none();
        self.revision = self.revision.saturating_add(1);
        if let Some(member) = self.members.get_mut(id) {
            (member.seq, member.refusal) = (seq, refusal);
        }
        self.advance(world.context.now);
        Ok(())
    }

    /// Brings the room up to `now`: absences, clocks, the lead and the score.
    pub fn advance(&mut self, now: u64) {
        let Self { members, leader, table, scored, .. } = self;
        let mut changed = std::mem::replace(leader, members.leader(now)) != *leader;
        if table.progress().is_some_and(|game| game.number != *scored) {
            let waits = |member: &Member| member.counts_for(T::WAIT_SECONDS, now);
            changed |= table.advance(|id| members.get(id).is_some_and(waits), now);
            if let Some(game) = table.progress().filter(|game| game.is_over) {
                *scored = game.number;
                for member in &mut members.all {
                    if let Some(placing) = table.standing(member.id) {
                        member.score(game.number, placing);
                    }
                }
            }
        }
        if changed {
            self.touch();
        }
    }

    pub fn view(&self, code: Code, id: MemberId, now: u64) -> Option<RoomView<ViewOf<T>>> {
        let you = self.members.get(id)?;
        // Someone who has gone learns only that, and their results.
        let inside = !you.presence.is_gone();
        let shown = self.members.all.iter().filter(|member| inside || member.id == id);
        let in_play = self.table.progress().filter(|game| !game.is_over);
        Some(RoomView {
            revision: self.revision,
            code,
            you: You {
                id,
                seq: you.seq,
                refusal: you.refusal.clone(),
                results: you.results.clone(),
                standing: in_play.and_then(|game| Some((game.number, self.table.standing(id)?))),
            },
            leader: self.leader,
            members: shown.map(|member| member.view()).collect(),
            table: self.table.view(inside.then_some(id), now),
        })
    }

    fn touch(&mut self) {
        self.revision = self.revision.saturating_add(1);
        self.changed = true;
    }

    fn is_playing(&self) -> bool {
        self.table.progress().is_some_and(|game| !game.is_over)
    }

    fn apply(
        &mut self,
        id: MemberId,
        game: u32,
        action: &Action<MoveOf<T>>,
        world: &World<T>,
    ) -> Result<(), Fault> {
        let member = self.members.get_mut(id).filter(|member| !member.presence.is_gone());
        let member = member.ok_or_else(|| Fault::not_allowed("You are no longer in this room."))?;
        match action {
            &Action::React(reaction) => {
                let count = member.reaction.map_or(0, |(count, _)| count.wrapping_add(1));
                member.reaction = Some((count, reaction));
            }
            Action::Leave => member.presence = Presence::Left,
            &Action::Remove(other) => self.remove(id, other)?,
            Action::Start => self.start(id, game, world.context)?,
            Action::Move(setting) if T::kind(setting) == MoveKind::Setting => {
                self.check_may_set_up(id)?;
                (world.check_bulk)(self.table.bulk_after(setting))?;
                self.table.set_up(setting, world.library)?;
            }
            Action::Move(step) => {
                let is_on_show = self.table.progress().is_some_and(|it| it.number == game);
                if T::kind(step) == MoveKind::Play && !is_on_show {
                    return Err(stale());
                }
                self.table.play(id, step, world.context.now)?;
            }
        }
        Ok(())
    }

    fn check_leads(&self, id: MemberId) -> Result<(), Fault> {
        let leads = self.leader == Some(id);
        if leads { Ok(()) } else { Err(Fault::not_allowed("Only the room's leader can do that.")) }
    }

    fn check_may_set_up(&self, id: MemberId) -> Result<(), Fault> {
        self.check_leads(id)?;
        if self.is_playing() { Err(Fault::not_allowed("Finish this game first.")) } else { Ok(()) }
    }

    fn remove(&mut self, id: MemberId, other: MemberId) -> Result<(), Fault> {
        self.check_leads(id)?;
        let member = self.members.get_mut(other).filter(|_| other != id);
        let member = member.ok_or_else(|| Fault::not_allowed("There is no such player."))?;
        member.presence = Presence::Removed;
        Ok(())
    }

    fn start(&mut self, id: MemberId, seen: u32, context: Context) -> Result<(), Fault> {
        self.check_may_set_up(id)?;
        if seen != self.table.progress().map_or(0, |game| game.number) {
            return Err(stale());
        }
        let (fewest, most) = T::Game::PLAYERS.into_inner();
        let present =
            self.members.all.iter().filter(|it| it.counts_for(T::WAIT_SECONDS, context.now));
        let mut players: Vec<MemberId> = present.map(|member| member.id).collect();
        players.sort_by_key(|&member| !self.table.has_asked_to_play(member));
        players.truncate(most);
        if players.len() < fewest {
            return Err(Fault::not_allowed(&format!("A game needs at least {fewest} players.")));
        }
        self.table.start(self.scored.wrapping_add(1), &players, context);
        Ok(())
    }
}

fn stale() -> Fault {
    Fault::new(FaultCode::OutOfTurn, "That move was not for the game in play.")
}
