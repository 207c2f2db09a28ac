//! The referee of one game's rooms, shared by every connection.

use std::{
    collections::HashMap,
    convert::Infallible,
    sync::{Arc, Mutex},
};

use axum::Router;
use tokio::sync::Notify;

use super::{
    connection::{Closed, Connection},
    environment::{Environment, lock},
    gate::Gate,
};
use crate::games::room::{Envelope, LinkId, Reply, RoomGame, RoomReferee, SavedRooms, Table};

pub(super) struct Rooms<T: Table> {
    state: Mutex<State<T>>,
    library: Arc<T::Library>,
    environment: Arc<Environment>,
}

struct State<T> {
    referee: RoomReferee<T>,
    /// A signal and not a queue: a slow reader gets the newest view, and nothing piles up for it.
    wakers: HashMap<LinkId, Arc<Notify>>,
    last_link: LinkId,
}

impl<T: Table<Library: Send + Sync> + Send + 'static> Rooms<T> {
    pub fn new(
        referee: RoomReferee<T>,
        library: Arc<T::Library>,
        environment: Arc<Environment>,
    ) -> Self {
        let state = Mutex::new(State { referee, wakers: HashMap::new(), last_link: 0 });
        Self { state, library, environment }
    }

    pub fn routes(self: Arc<Self>, gate: Arc<Gate>) -> Router {
        let serve = move |connection| self.clone().serve(connection);
        Router::new().route(&format!("/{}", T::Game::ENDPOINT), gate.route(serve))
    }

    /// Call it once a second.
    pub fn tick(&self) {
        self.with_state(|state, now| state.referee.tick(now));
        self.announce_news();
    }

    pub fn save(&self) -> SavedRooms<T::Saved> {
        self.with_state(|state, now| state.referee.save_all(now))
    }

    async fn serve(self: Arc<Self>, connection: Connection) {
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
        let client = connection.client();
        let handle = |Envelope { body, .. }| {
            let context = self.environment.context(client);
            Reply::from(lock(&self.state).referee.handle(link, &body, &self.library, context))
        };
        loop {
            tokio::select! {
                event = connection.receive() => connection.answer(event, handle).await?,
                () = waker.notified() => {
                    // News can wait for any requests that have come in: someone is waiting on those.
                    tokio::task::yield_now().await;
                    let view = self.with_state(|state, now| state.referee.view(link, now));
                    connection.send(Envelope { id: None, body: Reply::from(view) }.encode()).await?;
                }
            }
            // Only now, so that the mover does not queue behind the news of their own move.
            self.announce_news();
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

    fn with_state<R>(&self, work: impl FnOnce(&mut State<T>, u64) -> R) -> R {
        work(&mut lock(&self.state), self.environment.now())
    }
}
