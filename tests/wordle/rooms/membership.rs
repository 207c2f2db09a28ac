//! Coming, going, and what a member may not do.

use veranda::games::{
    room::{
        Code, Context, Entry, FaultCode, FromWorker, GRACE_SECONDS, Load, Placing, Presence,
        RoomLimits, ToWorker,
    },
    wordle::{
        Rounds, Rules,
        rooms::{Action, Mode, Move, Request, RoomReferee, Settings, Status::*},
    },
};

use super::table::{LIBRARY, Table, context, entry, mode, own_list};

fn race(members: usize) -> Table {
    Table::playing(members, mode(Mode::Race), "PORCH")
}

#[test]
fn a_latecomer_watches_and_then_plays() {
    let mut table = race(2);
    assert!(table.enter(2).unwrap().your_part().is_none());
    assert_eq!(table.guess(2, "PORCH"), Err(FaultCode::NotAllowed));
    (0..2).for_each(|member| table.play(member, "PORCH"));
    assert_eq!(table.act(0, Action::Start), Ok(()));
    assert!(table.view(2).you_have_move());
}

#[test]
fn a_game_takes_two_to_eight_and_a_room_sixteen() {
    assert_eq!(Table::with_members(1).act(0, Action::Start), Err(FaultCode::NotAllowed));
    let mut table = race(16);
    assert_eq!(table.game(0).players.len(), 8);
    assert_eq!(table.view(0).members[4].name.to_string(), "Guest 2");
    assert_eq!(table.enter(16).err(), Some(FaultCode::RoomFull));
    assert_eq!(table.act(15, Action::Leave), Ok(()));
    assert!(table.enter(16).is_ok());
}

#[test]
fn a_dropped_player_is_waited_for_and_then_loses() {
    let mut table = race(2);
    table.play(1, "CRANE");
    table.referee.disconnect(1, table.now);
    table.wait(GRACE_SECONDS - 1);
    assert_eq!(table.enter(1).unwrap().table.game.unwrap().lanes[1].guesses.len(), 1);

    table.referee.disconnect(1, table.now);
    table.play(0, "CRANE SLOTH PORCH");
    table.referee.take_news();
    table.wait(GRACE_SECONDS);
    assert_eq!(table.referee.take_news(), [0]);
    assert_eq!(table.statuses(0), [Solved, Left]);
    assert_eq!(table.placings(), [Placing::Won, Placing::Lost]);
}

#[test]
fn the_lead_passes_on_and_comes_back() {
    let mut table = Table::with_members(3);
    table.referee.disconnect(0, 0);
    table.wait(GRACE_SECONDS);
    assert!(table.view(1).you_lead());
    assert!(table.enter(0).unwrap().you_lead());
}

#[test]
fn a_duel_goes_on_when_its_setter_leaves() {
    let mut table = Table::playing(2, mode(Mode::Duel), "PORCH");
    assert_eq!(table.act(0, Action::Move(Move::SetWord("APPLE".into()))), Ok(()));
    assert_eq!(table.act(1, Action::Leave), Ok(()));
    table.play(0, "PORCH");
    assert_eq!(table.statuses(0), [Solved, Left]);
}

#[test]
fn only_the_leader_sets_up_and_only_between_games() {
    let mut table = Table::with_members(2);
    let (ann, endless) =
        (table.view(0).you.id, Rules { rounds: Rounds::UNLIMITED, ..Rules::default() });
    let set_up =
        [Action::Start, Action::Move(Move::Configure(mode(Mode::Duel))), own_list("PORCH")];
    for action in set_up.iter().cloned().chain([Action::Remove(ann)]) {
        assert_eq!(table.act(1, action), Err(FaultCode::NotAllowed));
    }
    let endless = Action::Move(Move::Configure(Settings { rules: endless, ..Settings::default() }));
    assert_eq!(table.act(0, endless), Err(FaultCode::BadSetup));
    assert_eq!(table.act(0, Action::Start), Ok(()));
    for action in set_up {
        assert_eq!(table.act(0, action), Err(FaultCode::NotAllowed));
    }
}

#[test]
fn a_removed_player_sees_and_does_nothing_more() {
    let mut table = race(2);
    assert_eq!(table.act(0, Action::Remove(table.view(1).you.id)), Ok(()));
    table.play(0, "PORCH");
    assert_eq!(table.guess(1, "PORCH"), Err(FaultCode::NotAllowed));
    let view = table.enter(1).unwrap();
    assert_eq!((view.table.game, view.members.len()), (None, 1));
    assert_eq!(table.ask(1, Request::Enter(entry(5))).unwrap_err().code, FaultCode::NotAllowed);
}

#[test]
fn someone_removed_while_away_can_take_a_new_seat_on_their_next_link() {
    let mut table = Table::with_members(2);
    let bob = table.view(1).you.id;
    table.referee.disconnect(1, table.now);
    assert_eq!(table.act(0, Action::Remove(bob)), Ok(()));
    assert_eq!(table.enter(1).unwrap().members[0].presence, Presence::Removed);
    let view = table.ask(1, Request::Enter(entry(5))).unwrap();
    assert_eq!(view.member(view.you.id).unwrap().presence, Presence::Here);
}

#[test]
fn a_repeated_or_late_move_does_not_count() {
    let mut table = race(2);
    let guess =
        |seq, game| Request::Act { seq, game, action: Action::Move(Move::Guess("CRANE".into())) };
    for request in [guess(5, 1), guess(5, 1), guess(4, 1), guess(6, 0)] {
        table.ask(1, request).unwrap();
    }
    assert_eq!(table.game(1).lanes[1].marks.len(), 1);
}

#[test]
fn a_link_has_one_seat_and_a_code_one_room() {
    let mut table = Table::with_members(2);
    let mut refusal = |link, request| table.ask(link, request).unwrap_err().code;
    let elsewhere = Entry { code: Code::from_seed(2), ..entry(5) };
    assert_eq!(refusal(1, Request::Enter(entry(5))), FaultCode::NotAllowed);
    assert_eq!(
        refusal(5, Request::Enter(Entry { create: true, ..entry(5) })),
        FaultCode::CodeTaken
    );
    assert_eq!(refusal(5, Request::Enter(elsewhere)), FaultCode::UnknownRoom);
    assert_eq!(
        refusal(5, Request::Act { seq: 1, game: 0, action: Action::Start }),
        FaultCode::UnknownRoom
    );
    assert_eq!(table.view(0).members.len(), 2);
}

#[test]
fn abandoned_rooms_end() {
    let (mut empty, mut forgotten) = (Table::with_members(1), Table::with_members(1));
    empty.referee.disconnect(0, 0);
    for (table, seconds) in [
        (&mut empty, RoomLimits::SERVER.empty_seconds),
        (&mut forgotten, RoomLimits::SERVER.idle_seconds),
    ] {
        table.wait(seconds - 1);
        assert_eq!(table.referee.room_count(), 1);
        table.wait(1);
        assert_eq!(table.referee.room_count(), 0);
    }
}

#[test]
fn rooms_and_their_lists_are_limited() {
    let limits = RoomLimits {
        total: Load { count: 2, bulk: 300 },
        per_client: Load { count: 1, bulk: 200 },
        ..RoomLimits::SERVER
    };
    let mut table = Table { referee: RoomReferee::new(limits), now: 0 };
    let mut open = |link, client| {
        let request = Request::Enter(Entry { code: Code::from_seed(link), ..entry(0) });
        let context = Context { client: Some(client), ..context(0) };
        table.referee.handle(link, &request, &LIBRARY, context).is_ok()
    };
    assert_eq!([open(0, 1), open(9, 1), open(1, 2), open(9, 3)], [true, false, true, false]);
    let mut takes = |link, words| table.act(link, list_of(words)).is_ok();
    assert_eq!(
        [takes(0, 201), takes(0, 200), takes(1, 101), takes(1, 100)],
        [false, true, false, true]
    );
    assert_eq!([takes(0, 150), takes(1, 150)], [true, true]);
}

fn list_of(words: usize) -> Action {
    own_list(&vec!["PORCH"; words].join(" "))
}

#[test]
fn one_address_has_lists_enough_for_a_class_and_cannot_take_the_next_ones() {
    let mut table = Table { referee: RoomReferee::new(RoomLimits::SERVER), now: 0 };
    let mut open = |link: usize, client| {
        let request = Request::Enter(Entry { code: Code::from_seed(link as u64), ..entry(0) });
        let context = Context { client: Some(client), ..context(0) };
        table.referee.handle(link as u64, &request, &LIBRARY, context).expect("it opens");
        table.act(link, list_of(20_000)).is_ok()
    };
    assert_eq!((0..100).filter(|&link| open(link, 1)).count(), 20);
    assert!(open(100, 2));
}

#[test]
fn a_look_does_not_bring_a_member_back() {
    let mut table = race(2);
    table.referee.disconnect(1, table.now);
    let look = |member| Request::Enter(Entry { look: true, ..entry(member) });
    assert_eq!(table.ask(9, look(1)).unwrap().your_presence(), Presence::Away);
    assert_eq!(table.ask(9, look(2)).unwrap_err().code, FaultCode::UnknownRoom);
    assert_eq!(table.view(0).members.len(), 2);
}

#[test]
fn a_peer_that_sends_nonsense_gets_a_typed_error() {
    let mut referee = RoomReferee::new(RoomLimits::PERSONAL);
    for (text, code) in [
        ("{".to_owned(), "malformed"),
        (r#"{"v":1,"id":1,"body":{"Restore":["KTMRBX",""]}}"#.to_owned(), "malformed"),
        (
            r#"{"v":1,"body":{"act":{"seq":1,"game":0,"action":{"configure":{"clock":0}}}}}"#
                .to_owned(),
            "a clock is 1 to",
        ),
        (r#"{"v":2,"id":1,"body":{}}"#.to_owned(), "unsupported_version"),
        (" ".repeat(300_000), "too_large"),
    ] {
        let output = referee.relay(&ToWorker::Message(100, text), &LIBRARY, context(0)).unwrap();
        assert!(
            matches!(&output[..], [FromWorker::Message(100, reply)] if reply.contains(code)),
            "{output:?}"
        );
    }
}
