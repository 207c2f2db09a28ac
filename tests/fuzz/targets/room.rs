//! A transcript's requests, dropped connections and pauses, as a room's referee gets them.

use veranda::games::{
    room::{Code, Entry, Envelope, Fault, FromWorker, Load, RoomLimits, ToWorker, Token},
    wordle::rooms::{Action, Mode, Move, Reply, Request, RoomReferee, RoomView},
};

use super::{LIBRARY, context, replies::use_view};
use crate::transcript::{Step, steps};

pub fn run(text: &str) -> bool {
    let limits = RoomLimits { total: Load { count: 2, bulk: 0 }, ..RoomLimits::SERVER };
    let (mut referee, mut now, mut code) = (RoomReferee::new(limits), 0, None);
    for step in steps(text) {
        let input = match step {
            Step::Send(link, text) => ToWorker::Message(link, text.to_owned()),
            Step::Close(link) => ToWorker::Closed(link),
            Step::Wait(seconds) => {
                now += u64::from(seconds);
                ToWorker::Tick
            }
            Step::Hear(..) => continue,
        };
        code = relay(&mut referee, &input, now).pop().map(|view| view.code).or(code);
    }
    let save = code.and_then(|code| referee.save(code));
    save.inspect(|save| assert!(play_on(save), "the referee's own save is refused")).is_some()
}

/// Opens a saved room, and lets the members of the fixtures try every kind of move.
pub fn play_on(save: &str) -> bool {
    let (mut referee, code) = (RoomReferee::new(RoomLimits::PERSONAL), Code::from_seed(1));
    if referee.restore(code, save, &LIBRARY, 100).is_err() {
        return false;
    }
    let mut ask = |link, body, now| {
        let text = Envelope { id: None, body }.encode();
        relay(&mut referee, &ToWorker::Message(link, text), now).into_iter().next()
    };
    let word = || "CYNIC".to_owned();
    let actions = [
        Action::Move(Move::SetWord(word())),
        Action::Move(Move::Guess(word())),
        Action::Move(Move::GiveUp),
        Action::Start,
    ];
    for (action, now) in actions.into_iter().zip([100, 101, 170, 300]) {
        for link in 0..2 {
            let name = "Ann".parse().expect("a name");
            let entry = Entry::new(code, Token::new([7, link]), name);
            let Some(view) = ask(link, Request::Enter(entry), now) else { continue };
            let (seq, game) = (view.you.seq.saturating_add(1), view.game_number());
            ask(link, Request::Act { seq, game, action: action.clone() }, now);
        }
    }
    true
}

/// The views that follow. A member must be able to read each, and learn no secret from it.
fn relay(referee: &mut RoomReferee, input: &ToWorker, now: u64) -> Vec<RoomView> {
    let output = referee.relay(input, &LIBRARY, context(42, now)).expect("every list is at hand");
    let view = |message| {
        let FromWorker::Message(_, text) = message else { panic!("{message:?}") };
        match Envelope::<Result<Reply, Fault>>::decode(&text).body {
            Ok(Reply::Room(view)) => Some(*view),
            Ok(Reply::Error(_)) => None,
            Err(fault) => panic!("{fault} {text}"),
        }
    };
    output.into_iter().filter_map(view).inspect(use_view).inspect(keeps_secrets).collect()
}

fn keeps_secrets(view: &RoomView) {
    let Some(game) = view.table.game.as_ref().filter(|game| !game.over) else { return };
    let own = game.lane(view.you.id);
    assert_eq!(own.and_then(|lane| lane.answer), None, "{view:?}");
    let lettered = game.lanes.iter().filter(|lane| !lane.guesses.is_empty()).count();
    assert!(lettered <= usize::from(own.is_some() || game.settings.mode == Mode::Together));
}
