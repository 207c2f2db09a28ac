//! Solo games on a server, over a network that drops, repeats and delays messages, while connections
//! are cut, the page reloads, and the server restarts from a save that may be out of date.

use rand::{RngExt, seq::IndexedRandom};
use veranda::games::{
    common::{self, Date, from_json, stored},
    room::{Carrier, Context, Order},
    wordle::{
        Host, Limits, Referee, Rules, Word, WordChoice,
        player::{Caller, Played, Update},
        protocol::{Action, Envelope, Fault, FaultCode, Game, Puzzle, Reply, Request},
    },
};

use crate::{LIBRARY, common::network::Network, words};

const WORDS: &str = "PORCH SWING CHAIR SHADE LEMON PLANT MIRTH BUDGE";

/// Each is on a numbered connection.
#[derive(Clone)]
enum Packet {
    Up(u32, String),
    Down(u32, String),
}

struct Simulation {
    net: Network<Packet>,
    referee: Referee,
    /// The server's state file.
    state: String,
    caller: Caller,
    connection: u32,
    reloads: usize,
    rollbacks: usize,
}

impl Simulation {
    /// `None` if the page is reloaded before the answer comes.
    fn ask(&mut self, request: Request) -> Option<Reply> {
        self.caller.ask(request);
        loop {
            assert!(self.net.now() < 20_000, "it never ends");
            for order in self.caller.client.take_orders() {
                match order {
                    Order::Dial => self.connection += 1,
                    Order::Send(text) => self.net.send(Packet::Up(self.connection, text)),
                }
            }
            let mut answer = None;
            for packet in self.net.step() {
                match packet {
                    Packet::Up(connection, text) if connection == self.connection => {
                        self.serve(&text)
                    }
                    Packet::Down(connection, text) if connection == self.connection => {
                        answer = answer.or(self.caller.hear(&text));
                    }
                    _ => {}
                }
            }
            if answer.is_some() {
                return answer;
            }
            if self.net.is_new_second() {
                self.caller.client.tick();
            }
            self.interrupt()?;
        }
    }

    fn interrupt(&mut self) -> Option<()> {
        match self.net.rng.random_range(0..100) {
            0 => self.cut(),
            1 => {
                self.referee = Referee::shared(Limits::default());
                let saved = from_json(&self.state).expect("its own state");
                assert_eq!(self.referee.restore_all(saved, &LIBRARY), 0);
                self.cut();
            }
            2 => self.save(),
            3 => {
                (self.caller, self.reloads) = (Caller::new(Carrier::Server), self.reloads + 1);
                return None;
            }
            _ => {}
        }
        Some(())
    }

    fn cut(&mut self) {
        self.connection += 1;
        self.caller.client.closed();
    }

    fn save(&mut self) {
        self.state = stored::json(&self.referee.save_all());
    }

    fn serve(&mut self, text: &str) {
        let Envelope { id, body } = Envelope::decode(text);
        let context = Context { now: self.net.now(), entropy: self.net.rng.random(), client: None };
        let body = body.and_then(|request| self.referee.handle(&request, &LIBRARY, context));
        let text = Envelope { id, body: body.unwrap_or_else(Reply::Error) }.encode();
        self.net.send(Packet::Down(self.connection, text));
    }

    fn game(&mut self, request: Request) -> Option<Game> {
        match self.ask(request)? {
            Reply::Game(game) => Some(game),
            reply => panic!("{reply:?}"),
        }
    }

    /// What the page stores once the server has all of its moves, and it has all of the server's.
    fn agree(&mut self, played: &Played, mut game: Game) -> Option<Played> {
        let mut update = Update::Report(game.clone());
        if game.turn < played.game.turn {
            self.rollbacks += 1;
            for action in played.moves_from(&game) {
                let Game { token, turn, .. } = game;
                // The page gives this up if the connection drops, as it does in a second crash.
                game = self
                    .game(Request::Play { token, turn, action })
                    .filter(|it| it.turn == turn + 1)?;
            }
            update = Update::Replace(Played { game, ..played.clone() }.into());
        }
        common::Game::apply(played.clone(), update).ok()
    }
}

/// Gives the counts of reloads and of rollbacks.
fn simulate(seed: u64) -> (usize, usize) {
    let (referee, caller) = (Referee::shared(Limits::default()), Caller::new(Carrier::Server));
    let (net, state) = (Network::new(seed), "[]".to_owned());
    let mut it =
        Simulation { net, referee, state, caller, connection: 0, reloads: 0, rollbacks: 0 };
    it.net.is_lossy = true;
    let (list, host) = (words(WORDS), Host::ALL[seed as usize % 4]);
    let choice = WordChoice { answers: Some(list.clone()), ..WordChoice::default() };
    let puzzle = Puzzle::Random { host, rules: Rules::default(), words: choice };
    let game = std::iter::repeat_with(|| it.game(Request::Start(puzzle.clone()))).flatten().next();
    it.save();

    let mut played =
        Played::new(puzzle, game.expect("it starts"), Some("server".into()), Date::EPOCH);
    let mut entered: Vec<Word> = Vec::new();
    while !played.is_over() {
        let Game { token, turn, ref board, .. } = played.game;
        // Until a guess shows, the player enters it again.
        if entered.len() == board.rows.len() {
            entered.extend(list.choose(&mut it.net.rng));
        }
        let action = Action::Guess(entered[board.rows.len()].to_string());
        let after =
            it.game(Request::Play { token, turn, action }).and_then(|game| it.agree(&played, game));
        let Some(after) = after else { continue };
        assert!(
            after.game.board.rows.starts_with(&board.rows),
            "seed {seed}: a row was lost or changed"
        );
        played = after;
    }
    let board = &played.game.board;
    assert_eq!(Vec::from_iter(board.rows.iter().map(|row| row.guess)), entered, "seed {seed}");
    assert!(board.rows.iter().all(|row| row.allows(board.outcome.expect("it is over").answer)));
    (it.reloads, it.rollbacks)
}

#[test]
fn the_board_has_each_guess_exactly_once() {
    let (reloads, rollbacks): (Vec<_>, Vec<_>) = (0..200).map(simulate).unzip();
    let totals = [reloads, rollbacks].map(|counts| counts.iter().sum::<usize>());
    assert!(totals.iter().all(|&total| total > 30), "{totals:?}");
}

#[test]
fn a_start_whose_reply_was_lost_is_asked_anew_and_a_rate_limit_is_waited_out() {
    let mut caller = Caller::new(Carrier::Server);
    let error = |id, code| Envelope { id, body: Reply::Error(Fault::new(code, "")) }.encode();
    caller.ask(Request::Start(Puzzle::Challenge {
        code: String::new(),
        strictness: Default::default(),
    }));
    assert_eq!(caller.hear(&error(None, FaultCode::RateLimited)), None);
    assert_eq!(caller.hear(&error(Some(1), FaultCode::Repeated)), None);
    assert_eq!(caller.hear(&error(Some(1), FaultCode::BadSetup)), None);
    assert!(caller.hear(&error(Some(2), FaultCode::BadSetup)).is_some());
}
