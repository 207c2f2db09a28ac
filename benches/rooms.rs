//! 500 rooms on the real server, against a bare echo on the same stack. Loopback only, and bounded.

#[path = "../tests/common/mod.rs"]
mod common;
#[path = "support/sockets.rs"]
mod sockets;

use std::{
    process::Command,
    sync::Arc,
    time::{Duration, Instant},
};

use axum::{Router, extract::WebSocketUpgrade, routing::get, serve::ListenerExt};
use common::Server;
use futures_util::SinkExt;
use rand::{RngExt, seq::IndexedRandom};
use sockets::{Socket, next_text, percentile_ms, resident_mb};
use tokio::{
    net::TcpListener,
    sync::Barrier,
    time::{sleep, sleep_until, timeout},
};
use veranda::games::{
    common::{SeededRng, seeded_rng},
    room::{Carrier, Code, Entry, Envelope, Order, Seat, Token},
    wordle::{
        Word,
        rooms::{Action, FiveLetters, Move, Request, RoomView},
    },
};

const ROOMS: usize = 500;
const PLAYERS: usize = 4;
const SOCKETS: usize = ROOMS * PLAYERS;
const GUESSES: [&str; 8] = ["CRANE", "SLOTH", "PORCH", "SWING", "LEMON", "BUDGE", "FAULT", "MIRTH"];
const ROUNDS: usize = 6;
/// Echo and rooms take turns this many times, so that both meet the same machine.
const PASSES: usize = 3;
const TIME_LIMIT: Duration = Duration::from_secs(90);

/// A fast player: 2,000 of them make 1,000 guesses a second.
fn thinking(rng: &mut SeededRng) -> Duration {
    Duration::from_micros(rng.random_range(0..4_000_000))
}

async fn connect(address: &str, index: usize) -> Socket {
    // Spread out, so that the listener's backlog does not overflow.
    sleep(Duration::from_micros(500 * index as u64)).await;
    sockets::connect(address, "ws/rooms", None).await
}

async fn echo_player(address: String, index: usize, ready: Arc<Barrier>) -> Vec<Duration> {
    let (mut socket, mut rng, mut times) =
        (connect(&address, index).await, seeded_rng(index as u64), vec![]);
    let body = Request::Act { seq: 1, game: 1, action: Action::Move(Move::Guess("CRANE".into())) };
    let text = Envelope { id: Some(1), body }.encode();
    ready.wait().await;
    for _ in 0..ROUNDS {
        sleep(thinking(&mut rng)).await;
        let sent = Instant::now();
        socket.send(text.as_str().into()).await.expect("it is open");
        assert_eq!(next_text(&mut socket).await, text);
        times.push(sent.elapsed());
    }
    ready.wait().await;
    times
}

struct Player {
    socket: Socket,
    seat: Seat<FiveLetters>,
}

impl Player {
    /// Sends whatever the seat has to send.
    async fn flush(&mut self) {
        for order in self.seat.client.take_orders() {
            if let Order::Send(text) = order {
                self.socket.send(text.into()).await.expect("it is open");
            }
        }
    }

    async fn hear(&mut self) {
        self.seat.hear(&next_text(&mut self.socket).await).expect("it has a seat");
    }

    /// Gives the time from sending until the answer had been read off the socket.
    async fn act(&mut self, action: Action) -> Duration {
        self.seat.act(action);
        let sent = Instant::now();
        self.flush().await;
        loop {
            let (reply, elapsed) = (next_text(&mut self.socket).await, sent.elapsed());
            if let Some((action, outcome)) = self.seat.hear(&reply).expect("it has a seat").answer {
                assert_eq!(outcome, Ok(()), "{action:?}");
                return elapsed;
            }
        }
    }

    async fn until(&mut self, wanted: impl Fn(&RoomView) -> bool) {
        while !self.seat.view().is_some_and(&wanted) {
            self.hear().await;
        }
    }
}

async fn room_player(
    address: String,
    index: usize,
    pass: usize,
    ready: Arc<Barrier>,
) -> Vec<Duration> {
    let (leads, mut rng) = (index.is_multiple_of(PLAYERS), seeded_rng(index as u64));
    let code = Code::from_seed((pass * ROOMS + index / PLAYERS) as u64);
    let name = "Player".parse().expect("a name");
    let entry = Entry { create: leads, ..Entry::new(code, Token::new([1, index as u64]), name) };
    let mut player =
        Player { socket: connect(&address, index).await, seat: Seat::new(entry, Carrier::Server) };
    for turn in [leads, !leads] {
        if turn {
            player.seat.client.dial();
            player.flush().await;
            player.until(|_| true).await;
        }
        ready.wait().await;
    }
    if leads {
        player.until(|view| view.members.len() == PLAYERS).await;
        player.act(Action::Start).await;
    }
    player.until(|view| view.is_playing()).await;
    ready.wait().await;

    let (mut sent, mut times): (Vec<Word>, _) = (vec![], vec![]);
    while player.seat.view().is_some_and(|view| view.you_have_move()) {
        let wake = tokio::time::Instant::now() + thinking(&mut rng);
        loop {
            tokio::select! {
                () = sleep_until(wake) => break,
                () = player.hear() => {}
            }
        }
        let guess = *GUESSES.choose(&mut rng).expect("there are words");
        sent.push(guess.parse().expect("a word"));
        times.push(player.act(Action::Move(Move::Guess(guess.into()))).await);
    }
    player.until(|view| !view.is_playing()).await;
    let view = player.seat.view().expect("the game ended");
    let lane = view.your_lane().expect("a board");
    assert_eq!(lane.guesses, sent, "a move was lost or doubled");
    ready.wait().await;
    times
}

/// Runs a player on every socket, and gives all their reply times.
async fn load<F>(player: impl Fn(usize, Arc<Barrier>) -> F) -> Vec<Duration>
where
    F: Future<Output = Vec<Duration>> + Send + 'static,
{
    let ready = Arc::new(Barrier::new(SOCKETS));
    let tasks: tokio::task::JoinSet<_> =
        (0..SOCKETS).map(|index| player(index, ready.clone())).collect();
    timeout(TIME_LIMIT, tasks.join_all()).await.expect("every player finishes").concat()
}

async fn measure() {
    let echo = Server::of(Command::new(std::env::current_exe().expect("a path")).arg("--echo"));
    let server = Arc::new(Server::start(&["--empty-room-seconds", "1"]));
    let (idle, mut echoes, mut replies, mut memory) =
        (resident_mb(&server), vec![], vec![], vec![]);
    for pass in 0..PASSES {
        echoes.extend(load(|index, ready| echo_player(echo.address.clone(), index, ready)).await);
        let watched = server.clone();
        let (stop, stopped) = std::sync::mpsc::channel::<()>();
        let watcher = std::thread::spawn(move || {
            let waits = std::iter::from_fn(|| {
                let timed_out = Err(std::sync::mpsc::RecvTimeoutError::Timeout);
                (stopped.recv_timeout(Duration::from_secs(4)) == timed_out).then_some(())
            });
            waits.map(|()| resident_mb(&watched)).fold(0.0, f64::max)
        });
        replies.extend(load(|i, ready| room_player(server.address.clone(), i, pass, ready)).await);
        drop(stop);
        let peak = watcher.join().expect("it watched");
        sleep(Duration::from_secs(4)).await;
        memory.push((peak, resident_mb(&server)));
    }

    println!("{PASSES} passes of {ROOMS} rooms on {SOCKETS} sockets: every game finished,");
    println!("and each board held exactly the guesses sent ({} in all).\n", replies.len());
    println!("Reply time      rooms       echo   ratio  target");
    for (percent, target) in [(50, ""), (99, "3 or less")] {
        let (own, bare) =
            (percentile_ms(&mut replies, percent), percentile_ms(&mut echoes, percent));
        println!("p{percent}      {own:8.3} ms {bare:7.3} ms  {:5.2}x  {target}", own / bare);
    }
    println!("\nServer memory: {idle:.1} MB idle; the target is a peak under 50 MB");
    for (pass, (peak, after)) in (1..).zip(memory) {
        println!("pass {pass}: peak {peak:.1} MB, {after:.1} MB once the rooms had expired");
    }
}

/// The baseline: axum's WebSocket with the server's socket options, and nothing else.
async fn echo_server() {
    let route = get(async |upgrade: WebSocketUpgrade| {
        upgrade.read_buffer_size(2048).write_buffer_size(0).on_upgrade(async |mut socket| {
            while let Some(Ok(message)) = socket.recv().await
                && socket.send(message).await.is_ok()
            {}
        })
    });
    let listener = TcpListener::bind("127.0.0.1:0").await.expect("loopback is there");
    println!("http://{}/", listener.local_addr().expect("it is bound"));
    let listener = listener.tap_io(|stream| drop(stream.set_nodelay(true)));
    axum::serve(listener, Router::new().route("/ws/rooms", route)).await.expect("it serves");
}

fn main() {
    if std::env::args().any(|argument| argument == "--echo") {
        tokio::runtime::Runtime::new().expect("a runtime").block_on(echo_server());
    } else {
        // One thread for all players leaves the other cores to the server.
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build();
        runtime.expect("a runtime").block_on(measure());
    }
}
