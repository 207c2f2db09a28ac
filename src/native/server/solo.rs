//! `/ws`: the referee of solo games, shared by every connection.

use std::{
    convert::Infallible,
    sync::{Arc, Mutex},
    time::Duration,
};

use axum::Router;

use super::{
    connection::{Closed, Connection},
    environment::{Environment, lock},
    gate::Gate,
};
use crate::games::wordle::{
    Limits, Referee,
    protocol::{Envelope, Fault, FaultCode, Reply, Request},
};

const SWEEP_INTERVAL: Duration = Duration::from_secs(10);

struct Service {
    referee: Mutex<Referee>,
    environment: Arc<Environment>,
}

pub(super) fn routes(gate: Arc<Gate>, environment: Arc<Environment>, limits: Limits) -> Router {
    let referee = Mutex::new(Referee::shared(limits));
    let service = Arc::new(Service { referee, environment });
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
                let context = self.environment.context(connection.client());
                lock(&self.referee).handle(&body, &self.environment.library, context)
            };
            if starts && reply.is_ok() {
                last_start = id;
            }
            connection.send(&Envelope { id, body: reply.unwrap_or_else(Reply::Error) }).await?;
        }
    }

    async fn sweep(self: Arc<Self>) {
        loop {
            tokio::time::sleep(SWEEP_INTERVAL).await;
            lock(&self.referee).expire(self.environment.now());
        }
    }
}
