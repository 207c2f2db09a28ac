//! How much a server holds for its clients, in all and for each.

use std::collections::BTreeMap;

/// Games or rooms, and what was uploaded to them.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Load {
    pub count: usize,
    pub bulk: usize,
}

impl Load {
    /// So little is like the rest of a game, and counts for nothing. A short list therefore finds
    /// room however many long ones there are.
    pub const FREE_BULK: usize = 100;

    /// Of one game or room.
    pub fn of(bulk: usize) -> Self {
        Self { count: 1, bulk: if bulk <= Self::FREE_BULK { 0 } else { bulk } }
    }

    /// Whether it stays within `most` when `new` takes the place of `old`. What does not grow fits.
    fn takes(self, old: Self, new: Self, most: Self) -> bool {
        let fits = |held: usize, old, new, most| new <= old || held - old + new <= most;
        fits(self.count, old.count, new.count, most.count)
            && fits(self.bulk, old.bulk, new.bulk, most.bulk)
    }

    fn replace(&mut self, old: Self, new: Self) {
        self.count = self.count - old.count + new.count;
        self.bulk = self.bulk - old.bulk + new.bulk;
    }
}

/// Whose limit a request would pass.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Exceeded {
    Server,
    Client,
}

pub struct Shares {
    most: Load,
    most_per_client: Load,
    total: Load,
    by_client: BTreeMap<u64, Load>,
}

impl Shares {
    pub fn new(most: Load, most_per_client: Load) -> Self {
        Self { most, most_per_client, total: Load::default(), by_client: BTreeMap::new() }
    }

    /// Whether `new` may take the place of `old`. Ask before doing the work.
    pub fn check(&self, client: Option<u64>, old: Load, new: Load) -> Result<(), Exceeded> {
        let own = client.map(|client| self.by_client.get(&client).copied().unwrap_or_default());
        if own.is_some_and(|own| !own.takes(old, new, self.most_per_client)) {
            return Err(Exceeded::Client);
        }
        if self.total.takes(old, new, self.most) { Ok(()) } else { Err(Exceeded::Server) }
    }

    pub fn replace(&mut self, client: Option<u64>, old: Load, new: Load) {
        self.total.replace(old, new);
        let Some(client) = client else { return };
        let own = self.by_client.entry(client).or_default();
        own.replace(old, new);
        if own.count == 0 {
            self.by_client.remove(&client);
        }
    }
}
