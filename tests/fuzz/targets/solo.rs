//! A transcript's requests, sent to a player's own referee and to a server's.

use veranda::games::room::Load;
use veranda::games::wordle::{
    Limits, Referee,
    protocol::{Action, Envelope, Fault, Game, Reply, Request},
};

use super::{LIBRARY, context, replies::use_game};
use crate::transcript::{Step, steps};

pub fn run(text: &str) -> bool {
    let limits = Limits {
        total: Load { count: 3, bulk: 0 },
        per_client: Load { count: 2, bulk: 0 },
        ..Limits::default()
    };
    let mut referees = [Referee::personal(), Referee::shared(limits)];
    let (mut now, mut requests, mut taken) = (0, 0, false);
    for step in steps(text) {
        match step {
            Step::Send(_, text) => {
                requests += 1;
                let Ok(request) = Envelope::<Result<Request, Fault>>::decode(text).body else {
                    continue;
                };
                for referee in &mut referees {
                    let reply = referee.handle(&request, &LIBRARY, context(requests, now));
                    taken |= heard(reply).is_some();
                }
            }
            Step::Wait(seconds) => {
                now += u64::from(seconds);
                referees.iter_mut().for_each(|referee| referee.expire(now));
            }
            Step::Hear(..) | Step::Close(_) => {}
        }
    }
    taken
}

/// Starts or resumes a game in a new referee, and tries every kind of move.
pub fn play_on(request: &Request) -> bool {
    let mut referee = Referee::personal();
    let mut ask = |request: &Request| heard(referee.handle(request, &LIBRARY, context(1, 0)));
    let Some(mut game) = ask(request) else { return false };
    let guess = game.board.rows.first().map_or("CRANE".to_owned(), |row| row.guess.to_string());
    for action in [Action::Guess(guess), Action::Undo, Action::Resign, Action::Accuse(true)] {
        game = ask(&Request::Play { token: game.token, turn: game.turn, action }).unwrap_or(game);
    }
    true
}

/// The page must be able to read every reply, and a new referee to open every save.
fn heard(reply: Result<Reply, Fault>) -> Option<Game> {
    let reply = reply.unwrap_or_else(Reply::Error);
    let text = Envelope { id: None, body: &reply }.encode();
    assert_eq!(Envelope::<Result<Reply, Fault>>::decode(&text).body.as_ref(), Ok(&reply));
    let Reply::Game(game) = reply else { return None };
    if game.save.is_some() {
        let resume = Request::Resume { token: game.token, save: game.save.clone() };
        let resumed = Referee::personal().handle(&resume, &LIBRARY, context(1, 0));
        assert_eq!(resumed, Ok(Reply::Game(game.clone())));
    }
    use_game(&game);
    Some(game)
}
