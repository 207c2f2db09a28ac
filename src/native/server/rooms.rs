//! `/ws/rooms`: the referee of rooms, shared by every connection.

use std::{
    collections::HashMap,
    convert::Infallible,
    sync::{Arc, Mutex},
    time::Duration,
};

use axum::Router;
use tokio::sync::Notify;

use super::{
    connection::{Closed, Connection},
    environment::{Environment, lock},
    gate::Gate,
    memory,
};
use crate::games::wordle::{
    protocol::{Envelope, Fault},
    rooms::{LinkId, Reply, Request, RoomLimits, RoomReferee, RoomView},
};

#[derive(clap::Args)]
#[group(id = "rooms")]
pub(super) struct Args {
    /// The most rooms open at once
    #[arg(long, value_name = "N", default_value_t = RoomLimits::SERVER.rooms)]
    max_rooms: usize,
    /// How long a room with nobody in it is kept
    #[arg(long, value_name = "N", default_value_t = RoomLimits::SERVER.empty_seconds)]
    empty_room_seconds: u64,
}

struct Service {
    state: Mutex<State>,
    environment: Arc<Environment>,
}

struct State {
    referee: RoomReferee,
    /// A signal and not a queue: a slow reader gets the newest view, and nothing piles up for it.
    wakers: HashMap<LinkId, Arc<Notify>>,
    last_link: LinkId,
}

pub(super) fn routes(gate: Arc<Gate>, environment: Arc<Environment>, args: Args) -> Router {
    let (rooms, empty_seconds) = (args.max_rooms, args.empty_room_seconds);
    let referee = RoomReferee::new(RoomLimits { rooms, empty_seconds, ..RoomLimits::SERVER });
    let state = Mutex::new(State { referee, wakers: HashMap::new(), last_link: 0 });
    let service = Arc::new(Service { state, environment });
    tokio::spawn(service.clone().run_clocks());
    let serve = move |connection| {
        let service = service.clone();
        async move { service.serve(connection).await }
    };
    Router::new().route("/ws/rooms", gate.route(serve))
}

impl Service {
    async fn serve(&self, connection: Connection) {
        let waker = Arc::new(Notify::new());
        let link = self.with_state(|state, _| {
            state.last_link += 1;
            state.wakers.insert(state.last_link, waker.clone());
            state.last_link
        });
        let Err(Closed) = self.converse(connection, link, &waker).await;
        self.with_state(|state, now| {
            state.wakers.remove(&link);
            state.referee.disconnect(link, now);
        });
        self.announce_news();
    }

    async fn converse(
        &self,
        mut connection: Connection,
        link: LinkId,
        waker: &Notify,
    ) -> Result<Infallible, Closed> {
        loop {
            let (id, view) = tokio::select! {
                event = connection.receive() => match connection.accept(event).await? {
                    Some(Envelope { id, body }) => (id, self.answer(link, &body, connection.client())),
                    None => continue,
                },
                () = waker.notified() => {
                    // News can wait for any requests that have come in: someone is waiting on those.
                    tokio::task::yield_now().await;
                    (None, self.with_state(|state, now| state.referee.view(link, now)))
                }
            };
            connection.send(&Envelope { id, body: Reply::from(view) }).await?;
            // Only now, so that the mover does not queue behind the news of their own move.
            self.announce_news();
        }
    }

    fn answer(
        &self,
        link: LinkId,
        request: &Request,
        client: Option<u64>,
    ) -> Result<RoomView, Fault> {
        let mut state = lock(&self.state);
        state.referee.handle(
            link,
            request,
            &self.environment.library,
            self.environment.context(client),
        )
    }

    async fn run_clocks(self: Arc<Self>) {
        let mut most_rooms = 0;
        loop {
            tokio::time::sleep(Duration::from_secs(1)).await;
            let rooms = self.with_state(|state, now| {
                state.referee.tick(now);
                state.referee.room_count()
            });
            self.announce_news();
            if rooms * 2 < most_rooms {
                most_rooms = rooms;
                tokio::task::spawn_blocking(memory::release);
            }
            most_rooms = most_rooms.max(rooms);
        }
    }

    /// Wakes everyone for whom there is news.
    fn announce_news(&self) {
        self.with_state(|state, _| {
            for link in state.referee.take_news() {
                state.wakers.get(&link).inspect(|waker| waker.notify_one());
            }
        });
    }

    fn with_state<R>(&self, work: impl FnOnce(&mut State, u64) -> R) -> R {
        work(&mut lock(&self.state), self.environment.now())
    }
}
