//! How long a member's reaction stays on show.

use super::{MemberId, MemberView, Reaction};

const SHOWN_SECONDS: u32 = 6;

/// Each member's latest reaction.
#[derive(Default)]
pub(super) struct Reactions(Vec<Seen>);

struct Seen {
    member: MemberId,
    /// Tells a reaction from the same one made again.
    number: u32,
    seconds: u32,
}

impl Reactions {
    /// What was said before this page came is not `news`.
    pub fn hear(&mut self, members: &[MemberView], news: bool) {
        let seen = |member: &MemberView| {
            let (member, (number, _)) = (member.id, member.reaction?);
            let known = self.0.iter().find(|seen| (seen.member, seen.number) == (member, number));
            let seconds = known.map_or(if news { 0 } else { SHOWN_SECONDS }, |seen| seen.seconds);
            Some(Seen { member, number, seconds })
        };
        self.0 = members.iter().filter_map(seen).collect();
    }

    pub fn tick(&mut self) {
        self.0.iter_mut().for_each(|seen| seen.seconds = seen.seconds.saturating_add(1));
    }

    pub fn fresh(&self, member: &MemberView) -> Option<Reaction> {
        let fresh = |seen: &Seen| seen.member == member.id && seen.seconds < SHOWN_SECONDS;
        member.reaction.filter(|_| self.0.iter().any(fresh)).map(|(_, reaction)| reaction)
    }
}
