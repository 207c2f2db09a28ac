//! One room: its members, its settings, and a match of games.

use serde::{Deserialize, Serialize};

use super::{game::Game, members::Members};
use crate::games::{
    common::{link, stored::Stored},
    wordle::{
        Context, Lexicon, Library, Refusal, WordChoice,
        protocol::{Fault, FaultCode},
        rooms::{
            Action, Code, Entry, ListView, MemberId, PLAYERS, Presence, RoomView, Settings, Status,
            You,
        },
    },
};

pub(super) struct Room {
    state: State,
    lexicon: Lexicon,
    /// Whether there is news for every member.
    pub changed: bool,
}

/// A room's saved form. It holds the words in play, so it opens whatever becomes of the lists.
#[derive(Clone, Default, Serialize, Deserialize)]
struct State {
    revision: u64,
    members: Members,
    leader: Option<MemberId>,
    settings: Settings,
    words: WordChoice,
    game: Option<Game>,
    /// The number of the last game whose points were given.
    scored: u32,
}

impl Stored for State {
    const FORMAT: &'static str = "rooms.save";
}

impl State {
    /// Whether play could reach it.
    fn is_sound(&self) -> bool {
        // The words change only after a game has been scored.
        let has_its_words = |game: &Game| match game.number == self.scored {
            true => game.is_over(),
            false => game.length() == usize::from(self.words.length),
        };
        self.members.is_sound()
            && self.settings.rules.rounds.limit().is_some()
            && self.game.as_ref().is_none_or(|it| it.is_sound(&self.members) && has_its_words(it))
    }
}

/// What an action needs from outside its room.
pub(super) struct ActionContext<'a> {
    pub library: &'a Library,
    pub context: Context,
    /// The longest list of its own that this room may hold.
    pub word_allowance: usize,
}

fn not_allowed(why: &'static str) -> Fault {
    Refusal::NotAllowed(why).into()
}

impl Room {
    pub fn new(library: &Library) -> Result<Self, Fault> {
        Self::with(State::default(), library)
    }

    /// Nobody is connected yet, and every wait starts afresh.
    pub fn restore(save: &str, library: &Library, now: u64) -> Result<Self, Fault> {
        let why = "The saved match is damaged, or was made by a newer version.";
        let state = link::unpack(save).ok().filter(State::is_sound);
        let mut state = state.ok_or_else(|| Fault::new(FaultCode::BadSetup, why))?;
        for member in state.members.all.iter_mut().filter(|m| m.presence == Presence::Here) {
            (member.presence, member.away_since) = (Presence::Away, now);
        }
        state.game.iter_mut().for_each(|game| game.restart_clocks(now));
        Self::with(state, library)
    }

    fn with(state: State, library: &Library) -> Result<Self, Fault> {
        Ok(Self { lexicon: state.words.lexicon(library)?, state, changed: false })
    }

    pub fn save(&self) -> String {
        link::pack(&self.state)
    }

    pub fn call_off(&mut self) {
        if self.state.game.take_if(|game| !game.is_over()).is_some() {
            self.touch();
        }
    }

    pub fn own_words(&self) -> usize {
        self.state.words.own_words()
    }

    pub fn knows(&self, entry: &Entry) -> bool {
        self.state.members.with_key(entry.key).is_some()
    }

    /// The member with the entry's key, if they have left or been removed.
    pub fn former_member(&self, entry: &Entry) -> Option<MemberId> {
        let members = &self.state.members;
        let member = members.get(members.with_key(entry.key)?)?;
        member.presence.is_gone().then_some(member.id)
    }

    pub fn has_member(&self, id: MemberId) -> bool {
        self.state.members.get(id).is_some()
    }

    /// The member with the entry's key, who is added if new.
    pub fn seat(&mut self, entry: &Entry, now: u64) -> Result<MemberId, Fault> {
        let State { members, game, .. } = &mut self.state;
        let plays = |id| game.as_ref().is_some_and(|game| game.has_player(id));
        members.with_key(entry.key).map_or_else(|| members.admit(entry, now, plays), Ok)
    }

    pub fn set_connected(&mut self, id: MemberId, connected: bool, now: u64) {
        let presence = if connected { Presence::Here } else { Presence::Away };
        if let Some(member) = self.state.members.get_mut(id)
            && !member.presence.is_gone()
            && member.presence != presence
        {
            (member.presence, member.away_since) = (presence, now);
            self.touch();
        }
        self.advance(now);
    }

    /// Carries out an action, or notes why not for its member's view. It fails only for want of a
    /// word list, and then nothing has changed.
    pub fn act(
        &mut self,
        id: MemberId,
        (seq, game): (u32, u32),
        action: &Action,
        world: &ActionContext,
    ) -> Result<(), Fault> {
        self.advance(world.context.now);
        if self.state.members.get(id).is_none_or(|member| seq <= member.seq) {
            return Ok(());
        }
        let refusal = match self.apply(id, game, action, world) {
            Err(fault) if fault.missing.is_some() => return Err(fault),
            outcome => outcome.err(),
        };
        // A refusal is news to its member alone.
        self.changed |= refusal.is_none();
        self.state.revision = self.state.revision.saturating_add(1);
        if let Some(member) = self.state.members.get_mut(id) {
            (member.seq, member.refusal) = (seq, refusal);
        }
        self.advance(world.context.now);
        Ok(())
    }

    /// Brings the room up to `now`: absences, clocks, the lead and the score.
    pub fn advance(&mut self, now: u64) {
        let State { members, leader, game, scored, .. } = &mut self.state;
        let mut changed = std::mem::replace(leader, members.leader(now)) != *leader;
        if let Some(game) = game.as_mut().filter(|game| game.number != *scored) {
            for member in members.all.iter().filter(|member| !member.counts(now)) {
                changed |= game.forfeit(member.id, Status::Left, now);
            }
            changed |= game.advance(&self.lexicon, now);
            if game.is_over() {
                *scored = game.number;
                for member in &mut members.all {
                    let won = game.placing(member.id).map_or(0, |placing| placing.points());
                    member.points = member.points.saturating_add(won);
                }
            }
        }
        if changed {
            self.touch();
        }
    }

    pub fn view(&self, code: Code, id: MemberId, now: u64) -> Option<RoomView> {
        let State { revision, members, leader, settings, words, game, .. } = &self.state;
        let you = members.get(id)?;
        // Someone who has gone learns only that.
        let inside = !you.presence.is_gone();
        let shown = members.all.iter().filter(|member| inside || member.id == id);
        Some(RoomView {
            revision: *revision,
            code,
            you: You { id, seq: you.seq, refusal: you.refusal.clone() },
            leader: *leader,
            members: shown.map(|member| member.view()).collect(),
            settings: *settings,
            list: ListView { length: words.length, own_words: words.own_words() },
            game: game.as_ref().filter(|_| inside).map(|game| game.view(id, now)),
        })
    }

    fn touch(&mut self) {
        self.state.revision = self.state.revision.saturating_add(1);
        self.changed = true;
    }

    fn apply(
        &mut self,
        id: MemberId,
        game: u32,
        action: &Action,
        world: &ActionContext,
    ) -> Result<(), Fault> {
        let now = world.context.now;
        let member = self.state.members.get_mut(id).filter(|member| !member.presence.is_gone());
        let member = member.ok_or_else(|| not_allowed("You are no longer in this room."))?;
        match action {
            &Action::React(reaction) => {
                let count = member.reaction.map_or(0, |(count, _)| count.wrapping_add(1));
                member.reaction = Some((count, reaction));
            }
            Action::Leave => member.presence = Presence::Left,
            &Action::Remove(other) => self.remove(id, other)?,
            &Action::Configure(settings) => self.configure(id, settings)?,
            Action::UseWords(words) => self.use_words(id, words, world)?,
            Action::Start => self.start(id, game, world.context)?,
            Action::SetWord(text) => {
                current(&mut self.state.game, game)?.set_word(id, text, &self.lexicon)?;
            }
            Action::Guess(text) => {
                current(&mut self.state.game, game)?.guess(id, text, &self.lexicon, now)?;
            }
            Action::GiveUp => {
                if !current(&mut self.state.game, game)?.forfeit(id, Status::GaveUp, now) {
                    return Err(Refusal::GameOver.into());
                }
            }
        }
        Ok(())
    }

    fn check_leads(&self, id: MemberId) -> Result<(), Fault> {
        let leads = self.state.leader == Some(id);
        if leads { Ok(()) } else { Err(not_allowed("Only the room's leader can do that.")) }
    }

    fn check_may_set_up(&self, id: MemberId) -> Result<(), Fault> {
        self.check_leads(id)?;
        let playing = self.state.game.as_ref().is_some_and(|game| !game.is_over());
        if playing { Err(not_allowed("Finish this game first.")) } else { Ok(()) }
    }

    fn remove(&mut self, id: MemberId, other: MemberId) -> Result<(), Fault> {
        self.check_leads(id)?;
        let member = self.state.members.get_mut(other).filter(|_| other != id);
        member.ok_or_else(|| not_allowed("There is no such player."))?.presence = Presence::Removed;
        Ok(())
    }

    fn configure(&mut self, id: MemberId, settings: Settings) -> Result<(), Fault> {
        self.check_may_set_up(id)?;
        if settings.rules.rounds.limit().is_none() {
            return Err(Fault::new(FaultCode::BadSetup, "A room's game has 1 to 20 rounds."));
        }
        self.state.settings = settings;
        Ok(())
    }

    fn use_words(
        &mut self,
        id: MemberId,
        words: &WordChoice,
        world: &ActionContext,
    ) -> Result<(), Fault> {
        self.check_may_set_up(id)?;
        let lexicon = words.lexicon(world.library)?;
        if words.own_words() > world.word_allowance {
            let why = "The server has no room for another word list. Try again later.";
            return Err(Fault::new(FaultCode::ServerFull, why));
        }
        (self.lexicon, self.state.words) = (lexicon, words.clone());
        Ok(())
    }

    fn start(&mut self, id: MemberId, seen: u32, context: Context) -> Result<(), Fault> {
        self.check_may_set_up(id)?;
        let State { members, settings, game, scored, .. } = &mut self.state;
        if seen != game.as_ref().map_or(0, |game| game.number) {
            return Err(stale());
        }
        let present = members.all.iter().filter(|member| member.counts(context.now));
        let players: Vec<MemberId> = present.map(|member| member.id).take(*PLAYERS.end()).collect();
        if !PLAYERS.contains(&players.len()) {
            return Err(not_allowed("A game needs at least two players."));
        }
        let (number, seed) = (scored.wrapping_add(1), context.entropy[2]);
        *game = Some(Game::new(number, *settings, &self.lexicon, &players, seed, context.now));
        Ok(())
    }
}

fn current(game: &mut Option<Game>, number: u32) -> Result<&mut Game, Fault> {
    game.as_mut().filter(|game| game.number == number).ok_or_else(stale)
}

fn stale() -> Fault {
    Fault::new(FaultCode::OutOfTurn, "That move was not for the game in play.")
}
