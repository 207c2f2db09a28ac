//! What a page of Whist may be sent: a shared result, a referee's view, or a saved room.

use veranda::games::{
    common::link,
    room::{Action, Code, Entry, Envelope, Fault, Reply, Request, RoomLimits, RoomReferee, Token},
    whist::{
        SharedResult, bots, can_claim,
        rooms::{Move, RoomView, Table, TableView},
    },
};

use super::{context, reload, show};

pub fn run(text: &str) -> bool {
    if let Ok(Reply::Room(view)) = Envelope::<Result<Reply<TableView>, Fault>>::decode(text).body {
        show(next_move(&view));
        return true;
    }
    let result = link::unpack::<SharedResult>(text.trim());
    result.map(|result| show(reload(&result).against_par())).is_ok() || play_on(text.trim())
}

/// Works out all that the page would draw.
fn next_move(view: &RoomView) -> Option<Move> {
    let rubber = view.table.rubber.as_ref()?;
    let (sheet, seating) =
        (rubber.sheet(), view.seating(rubber.seats, rubber.setup.bots, &[view.you.id]));
    show((view.next_seats(), view.your_results().count(), sheet.rubber_points()));
    show(sheet.leader().map(|side| seating.pair(side)));
    Some(match rubber.view_of(view.you.id) {
        Some(own) if can_claim(&own) => Move::Claim(rubber.turn()),
        Some(own) => Move::Play(bots::club(&own).card, rubber.turn()),
        None => Move::Ready(rubber.turn().0),
    })
}

fn play_on(save: &str) -> bool {
    let (mut referee, code) = (RoomReferee::<Table>::new(RoomLimits::PERSONAL), Code::from_seed(1));
    if referee.restore(code, save, &(), 0).is_err() {
        return false;
    }
    for (now, link) in (0..60).zip([0, 1].into_iter().cycle()) {
        let entry = Entry::new(code, Token::new([7, link]), "Ann".parse().expect("a name"));
        let mut ask = |request| referee.handle(link, &request, &(), context(1, now));
        let Ok(view) = ask(Request::Enter(entry)) else { continue };
        let action = next_move(&view).map_or(Action::Start, Action::Move);
        show(ask(Request::Act {
            seq: view.you.seq.saturating_add(1),
            game: view.game_number(),
            action,
        }));
    }
    true
}
