//! The limits on open connections, in all and for each client.

use std::{collections::HashMap, sync::Arc};

use tokio::sync::watch;

/// Enough for a school behind one address.
const CONNECTIONS_PER_CLIENT: usize = 200;

#[derive(Default)]
struct Open {
    total: usize,
    by_client: HashMap<u64, usize>,
}

pub(super) struct ConnectionCount {
    limit: usize,
    open: watch::Sender<Open>,
}

impl ConnectionCount {
    pub fn new(limit: usize) -> Arc<Self> {
        Arc::new(Self { limit, open: watch::Sender::default() })
    }

    /// `None` when one more connection would pass a limit.
    pub fn admit(self: &Arc<Self>, client: Option<u64>) -> Option<Permit> {
        let admitted = self.open.send_if_modified(|open| {
            let own = client.and_then(|client| open.by_client.get(&client)).unwrap_or(&0);
            if open.total >= self.limit || *own >= CONNECTIONS_PER_CLIENT {
                return false;
            }
            open.total += 1;
            if let Some(client) = client {
                *open.by_client.entry(client).or_default() += 1;
            }
            true
        });
        admitted.then(|| Permit { count: self.clone(), client })
    }

    /// Waits until every connection has closed.
    pub async fn emptied(&self) {
        drop(self.open.subscribe().wait_for(|open| open.total == 0).await);
    }
}

/// A connection's place in the count, given up when it is dropped.
pub(super) struct Permit {
    count: Arc<ConnectionCount>,
    pub client: Option<u64>,
}

impl Drop for Permit {
    fn drop(&mut self) {
        self.count.open.send_modify(|open| {
            open.total -= 1;
            if let Some(client) = self.client
                && let Some(own @ 2..) = open.by_client.remove(&client)
            {
                open.by_client.insert(client, own - 1);
            }
        });
    }
}
