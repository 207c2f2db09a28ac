//! The limits on open connections, in all and for each client, and each client's budget.

use std::{collections::HashMap, sync::Arc, time::Instant};

use tokio::sync::watch;

use super::budget::Budget;

#[derive(Clone, Copy)]
pub(super) enum Kind {
    /// Until it closes, or becomes a WebSocket.
    Http,
    WebSocket,
}

/// By [`Kind`]. Enough for a school behind one address, and half of the usual limit on open files.
const PER_CLIENT: [usize; 2] = [300, 200];

struct Client {
    open: [usize; 2],
    budget: Arc<Budget>,
}

#[derive(Default)]
struct State {
    open: [usize; 2],
    clients: HashMap<u64, Client>,
}

pub(super) struct Clients {
    limits: [usize; 2],
    state: watch::Sender<State>,
}

impl Clients {
    pub fn new(max_sockets: usize) -> Arc<Self> {
        Arc::new(Self { limits: [usize::MAX, max_sockets], state: watch::Sender::default() })
    }

    /// `None` when one more connection would pass a limit.
    pub fn admit(self: &Arc<Self>, kind: Kind, client: Option<u64>) -> Option<Permit> {
        let (at, mut budget) = (kind as usize, None);
        let admitted = self.state.send_if_modified(|State { open, clients }| {
            let new = || Client { open: [0; 2], budget: Budget::new(Instant::now()).into() };
            let own = client.map(|client| clients.entry(client).or_insert_with(new));
            if open[at] >= self.limits[at]
                || own.as_ref().is_some_and(|it| it.open[at] >= PER_CLIENT[at])
            {
                return false;
            }
            open[at] += 1;
            if let Some(own) = own {
                own.open[at] += 1;
                budget = Some(own.budget.clone());
            }
            true
        });
        admitted.then(|| Permit { clients: self.clone(), kind, client, budget })
    }

    /// Forgets those who have gone. A debt is kept, or connecting again would cancel it.
    pub fn sweep(&self) {
        let now = Instant::now();
        self.state.send_modify(|state| {
            state.clients.retain(|_, client| client.open != [0; 2] || !client.budget.is_paid(now));
        });
    }

    /// Waits until every connection has closed.
    pub async fn emptied(&self) {
        drop(self.state.subscribe().wait_for(|state| state.open == [0; 2]).await);
    }
}

/// A connection's place in the count, given up when it is dropped.
pub(super) struct Permit {
    clients: Arc<Clients>,
    kind: Kind,
    /// Both are `None` for this machine, which has no limits of its own.
    pub client: Option<u64>,
    budget: Option<Arc<Budget>>,
}

impl Permit {
    /// Does work for the client, as soon as its [`Budget`] allows.
    pub async fn spend<R>(&self, work: impl FnOnce() -> R) -> R {
        match &self.budget {
            Some(budget) => budget.spend(work).await,
            None => work(),
        }
    }

    pub fn charge_message(&self, bytes: usize) {
        self.budget.as_ref().inspect(|budget| budget.charge_message(bytes));
    }
}

impl Drop for Permit {
    fn drop(&mut self) {
        self.clients.state.send_modify(|State { open, clients }| {
            open[self.kind as usize] -= 1;
            if let Some(own) = self.client.and_then(|client| clients.get_mut(&client)) {
                own.open[self.kind as usize] -= 1;
            }
        });
    }
}
