//! What one address can cost another player on the real server. Loopback only, and bounded.

#[path = "../tests/common/mod.rs"]
mod common;
#[path = "support/sockets.rs"]
mod sockets;

use std::{
    sync::{
        Arc, LazyLock,
        atomic::{AtomicUsize, Ordering::Relaxed},
    },
    time::{Duration, Instant},
};

use common::Server;
use futures_util::SinkExt;
use rand::RngExt;
use serde_json::{Value, json};
use sockets::{Socket, next_text, percentile_ms, resident_mb};
use tokio::{
    runtime::{Builder, Runtime},
    task::JoinSet,
    time::{sleep, timeout},
};
use tokio_tungstenite::tungstenite::{Message, Utf8Bytes};
use veranda::games::{common::seeded_rng, room::Code};

/// The most that one address may open.
const SOCKETS: usize = 200;
const CLASS: usize = 35;
/// Of each load, from its first request. So its burst is included.
const WINDOW: Duration = Duration::from_secs(20);
/// Names in a header. Nothing is sent to them.
const GREEDY: &str = "192.0.2.1";
const SCHOOL: &str = "192.0.2.2";

/// The longest list of the longest words.
static LIST: LazyLock<Value> = LazyLock::new(|| {
    let mut rng = seeded_rng(1);
    let mut spell = || (0..8).map(|_| rng.random_range('A'..='Z')).collect::<String>();
    json!({ "length": 8, "any_letters": true, "answers": Vec::from_iter((0..20_000).map(|_| spell())) })
});
static LONG_START: LazyLock<Utf8Bytes> = LazyLock::new(|| {
    message(&json!({ "start": { "random": { "host": "absurdle", "words": *LIST } } }))
});
/// The list, but for the number of its action.
static LONG_ACTION: LazyLock<String> = LazyLock::new(|| json!({ "use_words": *LIST }).to_string());

fn message(body: &Value) -> Utf8Bytes {
    json!({ "v": 1, "body": body }).to_string().into()
}

/// One socket, and how many of its requests were answered or refused.
struct Player {
    socket: Socket,
    counts: Arc<[AtomicUsize; 2]>,
    seq: u32,
    game: Value,
    times: Vec<Duration>,
}

impl Player {
    async fn connect(
        server: &Server,
        path: &str,
        client: &str,
        counts: &Arc<[AtomicUsize; 2]>,
    ) -> Self {
        let socket = sockets::connect(&server.address, path, Some(client)).await;
        Self { socket, counts: counts.clone(), seq: 0, game: Value::Null, times: Vec::new() }
    }

    async fn ask(&mut self, text: Utf8Bytes) -> Value {
        let sent = Instant::now();
        self.socket.send(Message::Text(text)).await.expect("it is open");
        loop {
            let (reply, elapsed) = (next_text(&mut self.socket).await, sent.elapsed());
            let reply = serde_json::from_str::<Value>(&reply).expect("it is JSON")["body"].take();
            // Anything else is news of another member's move.
            if reply["room"]["you"]["seq"].as_u64().is_none_or(|seq| seq == u64::from(self.seq)) {
                let is_refused =
                    reply.get("error").or(reply.pointer("/room/you/refusal")).is_some();
                self.counts[usize::from(is_refused)].fetch_add(1, Relaxed);
                self.times.push(elapsed);
                return reply;
            }
        }
    }

    async fn start(&mut self, request: Utf8Bytes) {
        self.game = self.ask(request).await["game"].take();
    }

    async fn play(&mut self, action: Value) {
        let Value::Object(game) = &self.game else { return };
        let play =
            json!({ "play": { "token": game["token"], "turn": game["turn"], "action": action } });
        if let Some(game) = self.ask(message(&play)).await.get("game") {
            self.game = game.clone();
        }
    }

    async fn enter(&mut self, room: usize, member: usize, create: bool) {
        let (code, key) = (Code::from_seed(room as u64), format!("{member:032x}"));
        let entry = json!({ "code": code, "key": key, "name": "Player", "create": create });
        self.ask(message(&json!({ "enter": entry }))).await;
    }

    async fn act(&mut self, game: u32, action: &str) {
        self.seq += 1;
        let body = format!(r#"{{"act":{{"seq":{},"game":{game},"action":{action}}}}}"#, self.seq);
        self.ask(format!(r#"{{"v":1,"body":{body}}}"#).into()).await;
    }
}

#[derive(Clone, Copy, Debug)]
enum Load {
    /// Starts games with the longest list.
    Lists,
    /// Gives rooms the longest list.
    RoomLists,
    /// Makes Absurdle sort the longest list, and takes the guess back.
    Guesses,
    /// Reacts in full rooms, so that each request is sent on to 15 others.
    Chatter,
}

/// One socket of the greedy address. It asks again as soon as it is answered and its rate allows.
async fn press(load: Load, index: usize, mut player: Player) {
    match load {
        Load::Lists => {}
        Load::RoomLists => player.enter(index / 2, 0, true).await,
        // Only so many games fit in its share.
        Load::Guesses if index < 40 => player.start(LONG_START.clone()).await,
        Load::Guesses => return,
        Load::Chatter => {
            sleep(Duration::from_millis(if index.is_multiple_of(16) { 0 } else { 200 })).await;
            player.enter(index / 16, index, index.is_multiple_of(16)).await;
        }
    }
    loop {
        let next = tokio::time::Instant::now() + Duration::from_millis(100);
        match load {
            Load::Lists => {
                player.start(LONG_START.clone()).await;
                if let Some(token) = player.game.get("token") {
                    player.ask(message(&json!({ "leave": { "token": token } }))).await;
                }
            }
            Load::RoomLists => player.act(0, &LONG_ACTION).await,
            Load::Guesses => {
                player.play(json!({ "guess": "VERANDAS" })).await;
                player.play(json!("undo")).await;
            }
            Load::Chatter => player.act(0, r#"{"react":"nice"}"#).await,
        }
        tokio::time::sleep_until(next).await;
    }
}

/// The reply times of ten other players, half of them in rooms, who each ask ten times a second.
async fn others(server: &Arc<Server>, first_room: usize) -> Vec<Duration> {
    let counts = Arc::default();
    let mut tasks = JoinSet::new();
    for index in 0..10 {
        let (is_solo, mut rng) = (index < 5, seeded_rng(index as u64));
        let path = if is_solo { "ws" } else { "ws/rooms" };
        let mut player =
            Player::connect(server, path, &format!("198.51.100.{index}"), &counts).await;
        tasks.spawn(async move {
            match is_solo {
                true => {
                    player
                        .start(message(
                            &json!({ "start": { "random": { "rules": { "rounds": null } } } }),
                        ))
                        .await
                }
                false => player.enter(first_room + index, 0, true).await,
            }
            player.times.clear();
            let end = Instant::now() + WINDOW;
            while Instant::now() < end {
                sleep(Duration::from_micros(rng.random_range(50_000..150_000))).await;
                match is_solo {
                    true => player.play(json!({ "relax": "normal" })).await,
                    false => player.act(0, r#"{"react":"nice"}"#).await,
                }
            }
            player.times
        });
    }
    let times = tasks.join_all().await.concat();
    assert_eq!(counts[1].load(Relaxed), 0, "another player was refused");
    times
}

fn runtime() -> Runtime {
    Builder::new_current_thread().enable_all().build().expect("a runtime")
}

fn measure(load: Load) {
    let server = Arc::new(Server::start(&["--trust-proxy"]));
    let mut quiet = runtime().block_on(others(&server, 1000));
    let (counts, greedy) = (Arc::default(), runtime());
    let path = if matches!(load, Load::Lists | Load::Guesses) { "ws" } else { "ws/rooms" };
    let players: Vec<_> = (0..SOCKETS)
        .map(|_| greedy.block_on(Player::connect(&server, path, GREEDY, &counts)))
        .collect();
    // It has a thread of its own, so that the others' times hold none of its work.
    let pressing = std::thread::spawn(move || {
        greedy.block_on(async {
            let tasks: JoinSet<_> =
                (0..).zip(players).map(|(index, it)| press(load, index, it)).collect();
            drop(timeout(WINDOW, tasks.join_all()).await);
        });
    });
    let mut loaded = runtime().block_on(others(&server, 2000));
    pressing.join().expect("it pressed");
    let (quiet, loaded) = (percentile_ms(&mut quiet, 99), percentile_ms(&mut loaded, 99));
    let (name, asked) = (format!("{load:?}"), counts[0].load(Relaxed) + counts[1].load(Relaxed));
    println!("{name:10} {asked:8} {quiet:8.3} ms {loaded:8.3} ms {:6.2}x", loaded / quiet);
}

/// All at once, each starts a game on the longest list, and a race on it with a neighbour. Then
/// each guesses in both every three seconds.
async fn class() {
    let (server, counts) = (Arc::new(Server::start(&["--trust-proxy"])), Arc::default());
    let mut tasks = JoinSet::new();
    for index in 0..CLASS {
        let mut solo = Player::connect(&server, "ws", SCHOOL, &counts).await;
        let mut member = Player::connect(&server, "ws/rooms", SCHOOL, &counts).await;
        // The last room has three.
        let (room, leads) =
            (index.min(CLASS - 2) / 2, index.is_multiple_of(2) && index < CLASS - 1);
        member.enter(room, index, leads).await;
        tasks.spawn(async move {
            sleep(Duration::from_secs(1)).await;
            solo.start(LONG_START.clone()).await;
            if leads {
                member.act(0, &LONG_ACTION).await;
                member.act(0, r#""start""#).await;
            }
            for _ in 0..6 {
                sleep(Duration::from_secs(3)).await;
                solo.play(json!({ "guess": "VERANDAS" })).await;
                member.act(1, r#"{"guess":"VERANDAS"}"#).await;
            }
            [solo.times, member.times].concat()
        });
    }
    let mut times = tasks.join_all().await.concat();
    let [answered, refused] = [0, 1].map(|at| counts[at].load(Relaxed));
    let (median, slowest) = (percentile_ms(&mut times, 50), percentile_ms(&mut times, 100));
    println!(
        "\nA class of {CLASS} behind one address: {answered} answered, {refused} refused (the target is 0)"
    );
    println!("Its median reply took {median:.1} ms, and its slowest {slowest:.0} ms");
}

async fn oversize() {
    let (server, counts) = (Server::start(&["--trust-proxy"]), Arc::default());
    let (before, mut players) = (resident_mb(&server), Vec::new());
    for _ in 0..SOCKETS {
        let mut player = Player::connect(&server, "ws", GREEDY, &counts).await;
        player.ask(" ".repeat(1_000_000).into()).await;
        players.push(player);
    }
    sleep(Duration::from_secs(5)).await;
    let (refused, after) = (counts[1].load(Relaxed), resident_mb(&server));
    println!(
        "\n{refused} refused frames of 1 MB: {before:.1} MB before, and {after:.1} MB five seconds after"
    );
}

fn main() {
    LazyLock::force(&LONG_START);
    LazyLock::force(&LONG_ACTION);
    println!(
        "Another player's p99 while one address presses on {SOCKETS} sockets. The target is 5x or less."
    );
    println!("Load       requests    quiet      pressed     ratio");
    [Load::Lists, Load::RoomLists, Load::Guesses, Load::Chatter].into_iter().for_each(measure);
    runtime().block_on(class());
    runtime().block_on(oversize());
}
