//! `/ws`: the referee of solo games, shared by every connection.

use std::{
    convert::Infallible,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::{Duration, Instant},
};

use axum::Router;

use super::{
    connection::{Closed, Connection},
    gate::Gate,
};
use crate::games::wordle::{
    Context, Library, Limits, Referee,
    protocol::{Envelope, Fault, FaultCode, Reply, Request},
};

const SWEEP_INTERVAL: Duration = Duration::from_secs(10);

struct Service {
    /// A request takes microseconds and never waits, so one plain lock is enough.
    referee: Mutex<Referee>,
    library: Arc<Library>,
    started: Instant,
}

pub(super) fn routes(gate: Arc<Gate>, library: Arc<Library>, limits: Limits) -> Router {
    let referee = Mutex::new(Referee::shared(limits));
    let service = Arc::new(Service { referee, library, started: Instant::now() });
    tokio::spawn(service.clone().sweep());
    let serve = move |connection| {
        let service = service.clone();
        async move { drop(service.serve(connection).await) }
    };
    Router::new().route("/ws", gate.route(serve))
}

impl Service {
    async fn serve(&self, mut connection: Connection) -> Result<Infallible, Closed> {
        // A move carries its turn, but only its number shows that a start was sent twice.
        let mut last_start = None;
        loop {
            let event = connection.receive().await;
            let Some(Envelope { id, body }) = connection.accept(event).await? else { continue };
            let starts = matches!(body, Request::Start(_));
            let reply = if starts && id.is_some() && id == last_start {
                Err(Fault::new(FaultCode::Repeated, "That game was already started."))
            } else {
                self.answer(&body, connection.client())
            };
            if starts && reply.is_ok() {
                last_start = id;
            }
            connection.send(&Envelope { id, body: reply.unwrap_or_else(Reply::Error) }).await?;
        }
    }

    fn answer(&self, request: &Request, client: Option<u64>) -> Result<Reply, Fault> {
        let mut entropy = [0; 3];
        for part in &mut entropy {
            *part = getrandom::u64()
                .map_err(|_| Fault::new(FaultCode::Other, "The server has no randomness."))?;
        }
        let context = Context { now: self.now(), entropy, client };
        self.referee().handle(request, &self.library, context)
    }

    async fn sweep(self: Arc<Self>) {
        loop {
            tokio::time::sleep(SWEEP_INTERVAL).await;
            self.referee().expire(self.now());
        }
    }

    fn now(&self) -> u64 {
        self.started.elapsed().as_secs()
    }

    /// Games are independent, so a panic in one is no reason to stop serving the rest.
    fn referee(&self) -> MutexGuard<'_, Referee> {
        self.referee.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
