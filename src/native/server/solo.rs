//! `/ws`: the referee of solo games, shared by every connection.

use std::{
    convert::Infallible,
    sync::{Arc, Mutex},
};

use axum::Router;

use super::{
    connection::{Closed, Connection},
    environment::{Environment, lock},
    gate::Gate,
};
use crate::games::wordle::{
    Library, Referee,
    protocol::{Envelope, Fault, FaultCode, Reply, Request},
};

pub(super) struct Solo {
    pub referee: Mutex<Referee>,
    pub library: Arc<Library>,
    pub environment: Arc<Environment>,
}

impl Solo {
    pub fn routes(self: Arc<Self>, gate: Arc<Gate>) -> Router {
        let serve = move |connection| {
            let solo = self.clone();
            async move { drop(solo.serve(connection).await) }
        };
        Router::new().route("/ws", gate.route(serve))
    }

    async fn serve(&self, mut connection: Connection) -> Result<Infallible, Closed> {
        // A move carries its turn, but only its number shows that a start was sent twice.
        let (client, mut last_start) = (connection.client(), None);
        loop {
            let event = connection.receive().await;
            let handle = |Envelope { id, body }| {
                let starts = matches!(body, Request::Start(_));
                let reply = if starts && id.is_some() && id == last_start {
                    Err(Fault::new(FaultCode::Repeated, "That game was already started."))
                } else {
                    let context = self.environment.context(client);
                    lock(&self.referee).handle(&body, &self.library, context)
                };
                if starts && reply.is_ok() {
                    last_start = id;
                }
                reply.unwrap_or_else(Reply::Error)
            };
            connection.answer(event, handle).await?;
        }
    }
}
