//! A room with its connections, and how long it lasts.

use super::{Load, Table, room::Room};
use crate::games::room::MemberId;

pub type LinkId = u64;

/// A reload can leave a dead link behind for a while, and a seat may be open in two tabs.
const LINKS_PER_MEMBER: usize = 3;

#[derive(Debug, Clone, Copy)]
pub struct RoomLimits {
    pub total: Load,
    /// Of the rooms that one client has opened.
    pub per_client: Load,
    /// A room ends after this long with nobody connected.
    pub empty_seconds: u64,
    /// Or after this long without an action, even with a forgotten tab still connected.
    pub idle_seconds: u64,
}

impl RoomLimits {
    pub const SERVER: Self = Self {
        total: Load { count: 5000, bulk: 2_000_000 },
        // A class of 35 can play in pairs, each with the longest list.
        per_client: Load { count: 100, bulk: 400_000 },
        empty_seconds: 30 * 60,
        idle_seconds: 24 * 60 * 60,
    };

    /// A browser referees one room, for as long as its page is open.
    pub const PERSONAL: Self = Self {
        total: Load { count: 1, ..Self::SERVER.total },
        empty_seconds: u64::MAX,
        idle_seconds: u64::MAX,
        ..Self::SERVER
    };
}

pub(super) struct Open<T> {
    pub room: Room<T>,
    /// Oldest first.
    pub links: Vec<(LinkId, MemberId)>,
    pub opened_by: Option<u64>,
    pub last_connected: u64,
    pub last_action: u64,
}

impl<T: Table> Open<T> {
    pub fn new(room: Room<T>, opened_by: Option<u64>, now: u64) -> Self {
        Self { room, links: Vec::new(), opened_by, last_connected: now, last_action: now }
    }

    pub fn load(&self) -> Load {
        Load::of(self.room.bulk())
    }

    /// Adds a link. Gives those that make way for it: its member's oldest, and any whose member
    /// the room has forgotten.
    pub fn attach(&mut self, link: LinkId, member: MemberId) -> Vec<LinkId> {
        self.links.push((link, member));
        let own = self.links.iter().filter(|&&(_, other)| other == member).count();
        let mut surplus = own.saturating_sub(LINKS_PER_MEMBER);
        let room = &self.room;
        let makes_way = |&mut (_, other): &mut (LinkId, MemberId)| {
            let oldest = other == member && surplus > 0;
            surplus -= usize::from(oldest);
            oldest || !room.has_member(other)
        };
        self.links.extract_if(.., makes_way).map(|(link, _)| link).collect()
    }

    pub fn spread_news(&mut self, news: &mut Vec<LinkId>) {
        if std::mem::take(&mut self.room.changed) {
            news.extend(self.links.iter().map(|&(link, _)| link));
        }
    }

    pub fn has_expired(&self, now: u64, limits: &RoomLimits) -> bool {
        now.saturating_sub(self.last_action) >= limits.idle_seconds
            || self.links.is_empty()
                && now.saturating_sub(self.last_connected) >= limits.empty_seconds
    }
}
