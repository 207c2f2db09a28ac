//! Who is in a room.

use serde::{Deserialize, Serialize};

use crate::games::room::{
    CAPACITY, Entry, Fault, FaultCode, GRACE_SECONDS, MemberId, MemberView, Name, Placing,
    Presence, Reaction, Token, view::RESULTS_KEPT,
};

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Member {
    pub id: MemberId,
    key: Token,
    name: Name,
    pub presence: Presence,
    /// When the member was last connected.
    pub away_since: u64,
    pub points: u32,
    pub reaction: Option<(u32, Reaction)>,
    /// That of the member's last action, and why it was refused.
    pub seq: u32,
    pub refusal: Option<Fault>,
    /// Of the latest games, after their numbers.
    #[serde(default)]
    pub results: Vec<(u32, Placing)>,
}

impl Member {
    /// Connected, or gone so briefly that the room still waits.
    pub fn counts(&self, now: u64) -> bool {
        self.counts_for(GRACE_SECONDS, now)
    }

    /// The same for a wait of so many seconds.
    pub fn counts_for(&self, seconds: u64, now: u64) -> bool {
        match self.presence {
            Presence::Here => true,
            Presence::Away => now.saturating_sub(self.away_since) < seconds,
            Presence::Left | Presence::Removed => false,
        }
    }

    pub fn score(&mut self, game: u32, placing: Placing) {
        self.points = self.points.saturating_add(placing.points());
        self.results.push((game, placing));
        self.results.drain(..self.results.len().saturating_sub(RESULTS_KEPT));
    }

    pub fn view(&self) -> MemberView {
        let &Self { id, presence, points, reaction, .. } = self;
        MemberView { id, name: self.name.clone(), presence, points, reaction }
    }
}

/// In the order of their arrival.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct Members {
    pub all: Vec<Member>,
    arrivals: u32,
}

impl Members {
    pub fn is_sound(&self) -> bool {
        self.all.len() <= CAPACITY
            && self.all.iter().all(|member| member.results.len() <= RESULTS_KEPT)
            && MemberId::are_distinct(self.all.iter().map(|it| it.id))
    }

    pub fn get(&self, id: MemberId) -> Option<&Member> {
        self.all.iter().find(|member| member.id == id)
    }

    pub fn get_mut(&mut self, id: MemberId) -> Option<&mut Member> {
        self.all.iter_mut().find(|member| member.id == id)
    }

    pub fn with_key(&self, key: Token) -> Option<MemberId> {
        self.all.iter().find(|member| member.key == key).map(|member| member.id)
    }

    /// The earliest arrival who still counts, so the lead returns to someone who comes back.
    pub fn leader(&self, now: u64) -> Option<MemberId> {
        self.all.iter().find(|member| member.counts(now)).map(|member| member.id)
    }

    /// Adds a member. A full room first forgets one who has gone and is not `needed`.
    pub fn admit(
        &mut self,
        entry: &Entry,
        now: u64,
        needed: impl Fn(MemberId) -> bool,
    ) -> Result<MemberId, Fault> {
        if self.all.len() >= CAPACITY {
            let gone = self.all.iter().position(|member| !member.counts(now) && !needed(member.id));
            let full = || Fault::new(FaultCode::RoomFull, "This room is full: it holds 16 people.");
            self.all.remove(gone.ok_or_else(full)?);
        }
        let id = self.new_id();
        let staying = self.all.iter().filter(|member| !member.presence.is_gone());
        let name = entry.name.unlike(&staying.map(|member| &member.name).collect::<Vec<_>>());
        self.all.push(Member {
            id,
            key: entry.key,
            name,
            presence: Presence::Away,
            away_since: now,
            points: 0,
            reaction: None,
            seq: 0,
            refusal: None,
            results: Vec::new(),
        });
        Ok(id)
    }

    fn new_id(&mut self) -> MemberId {
        loop {
            self.arrivals = self.arrivals.wrapping_add(1);
            if self.get(MemberId(self.arrivals)).is_none() {
                return MemberId(self.arrivals);
            }
        }
    }
}
