//! What was stored by a release must open in every later one.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use veranda::games::{
    common::{
        link,
        stored::{self, Stored},
    },
    room::{
        Carrier, Entry, FromWorker, Placing, Profile, Role, RoomLimits, RoomLink, Seat, ToWorker,
    },
    wordle::rooms::{Action, Clock, FiveLetters, Mode, Record, Request, RoomReferee, SavedSeat},
};

use super::table::{LIBRARY, Table, code, context, entry, mode};
use crate::common::{
    released, shelf,
    transcript::{self, Step},
};

fn fixture<T: Stored>() -> T {
    stored::read(&released::fixture("wordle", &format!("{}.v1.json", T::FORMAT))).expect("it opens")
}

fn is_heard(message: &str) -> bool {
    let mut seat = Seat::<FiveLetters>::new(entry(0), Carrier::Server);
    drop(seat.hear(message));
    seat.view().is_some()
}

#[test]
fn a_profile_and_a_record_open() {
    let shelf = shelf::migrated(&[released::fixture("wordle", "rooms.record.v1.json")]);
    let (profile, record) = (fixture::<Profile>(), shelf.record::<Record>());
    assert_eq!(
        (profile.name.as_str(), profile.ice_server.url.as_str()),
        ("Ann", "stun:stun.example.org")
    );
    assert_eq!((record.won, record.tied, record.lost), (3, 2, 1));
}

#[test]
fn a_saved_duel_plays_on() {
    let shelf = shelf::migrated(&[released::fixture("wordle", "rooms.seats.v1.json")]);
    let seats = shelf::games::<SavedSeat>(&shelf);
    let save = seats[0].save.as_deref().unwrap();
    assert!(!save.contains("APPLE"));
    let mut table = Table { referee: RoomReferee::new(RoomLimits::PERSONAL), now: 1_000_000 };
    table.referee.restore(code(), save, &LIBRARY, table.now).unwrap();
    table.wait(5);
    (0..2).for_each(|member| drop(table.enter(member).unwrap()));
    table.play(0, "BERRY");
    table.play(1, "APPLE");
    assert_eq!(table.placings(), [Placing::Won, Placing::Lost]);
    assert_eq!(table.game(0).lanes[1].guesses[0].to_string(), "CRANE");
}

#[test]
fn a_saved_race_and_a_saved_shared_board_play_on() {
    for (name, mover, word) in [("race", 0, "PORCH"), ("together", 1, "CYNIC")] {
        let save = released::fixture("wordle", &format!("rooms.save.v1.{name}.txt"));
        let mut table = Table { referee: RoomReferee::new(RoomLimits::PERSONAL), now: 1_000_000 };
        table.referee.restore(code(), save.trim(), &LIBRARY, table.now).unwrap();
        table.ask(mover, Request::Enter(Entry { create: false, ..entry(mover) })).unwrap();
        table.play(mover, word);
        let marks = &table.game(mover).lanes[0].marks;
        assert!(marks.len() == 2 && marks[1].is_win(), "{name}: {marks:?}");
    }
}

#[test]
fn released_members_get_the_messages_that_they_got() {
    for name in ["race", "duel", "together"] {
        let text = released::fixture("wordle", &format!("protocol.v1.{name}.txt"));
        assert_eq!(transcript::steps(&text).count(), text.lines().count());
        let mut referee = RoomReferee::new(RoomLimits::PERSONAL);
        let (mut now, mut sent) = (0, VecDeque::new());
        for step in transcript::steps(&text) {
            let input = match step {
                Step::Send(link, request) => ToWorker::Message(link, request.to_owned()),
                Step::Close(link) => ToWorker::Closed(link),
                Step::Wait(seconds) => {
                    now += u64::from(seconds);
                    ToWorker::Tick
                }
                Step::Hear(link, then) => {
                    let Some(FromWorker::Message(to, now)) = sent.pop_front() else {
                        panic!("not sent: {then}")
                    };
                    assert_eq!(to, link, "{then}");
                    released::assert_same_message(then, &now);
                    assert_eq!(is_heard(then), then.contains(r#"{"room":"#), "{then}");
                    continue;
                }
            };
            sent.extend(referee.relay(&input, &LIBRARY, context(now)).unwrap());
        }
        assert_eq!(sent, []);
    }
}

#[test]
fn links_to_a_room_open() {
    let open = |name: &str| {
        let address = released::fixture("wordle", &format!("{name}.link"));
        let link: RoomLink = address.parse().unwrap();
        assert!(address.trim().ends_with(&format!("?{}", link.query())), "{name}");
        link
    };
    let room = "KTMRBX".parse().unwrap();
    assert_eq!(open("room"), RoomLink::Room(room));
    for (name, role) in [("invite", Role::Invitation), ("reply", Role::Reply)] {
        let RoomLink::Direct(signal) = open(name) else { panic!("{name} is no signal") };
        assert_eq!((signal.role, signal.ticket.room, signal.ticket.number), (role, room, 7));
        assert_eq!(signal.description(), released::fixture("wordle", &format!("{name}.sdp")));
    }
}

#[test]
fn a_game_that_is_called_off_has_no_result() {
    let mut table = Table::playing(2, mode(Mode::Race), "PORCH");
    (0..2).for_each(|member| table.play(member, "PORCH"));
    assert_eq!(table.act(0, Action::Start), Ok(()));
    table.play(0, "PORCH");
    table.referee.call_off(code());
    assert_eq!((table.view(1).table.game, table.points()), (None, vec![1, 1]));
    assert_eq!(table.act(0, Action::Start), Ok(()));
    assert_eq!(table.game(0).number, 2);
}

#[test]
fn a_damaged_save_is_refused() {
    let mut referee = RoomReferee::new(RoomLimits::PERSONAL);
    assert!(referee.restore(code(), "eJzz", &LIBRARY, 0).unwrap_err().message.contains("damaged"));
}

#[test]
fn a_saved_room_that_play_could_not_reach_is_refused() {
    #[derive(Serialize, Deserialize)]
    struct Save(Value);

    impl Stored for Save {
        const FORMAT: &'static str = "rooms.save";
    }

    let Save(good) =
        link::unpack(released::fixture("wordle", "rooms.save.v1.race.txt").trim()).unwrap();
    let opens = |room: Value| {
        RoomReferee::new(RoomLimits::PERSONAL)
            .restore(code(), &link::pack(&Save(room)), &LIBRARY, 0)
            .is_ok()
    };
    assert!(opens(good.clone()));
    for (pointer, value) in [
        ("/members/all/2/id", json!(1)),
        ("/settings/rules/rounds", json!(null)),
        ("/words/length", json!(6)),
        ("/scored", json!(1)),
        ("/game/turn", json!(2)),
        ("/game/length", json!(255)),
        ("/game/players", json!([])),
        ("/game/players/0/id", json!(9)),
        ("/game/players/0/forfeit", json!("guessing")),
        ("/game/lanes", json!([])),
        ("/game/lanes/0/rows/0/marks", json!("OOOOO")),
        ("/game/lanes/0/position/rules/rounds", json!(null)),
    ] {
        let mut room = good.clone();
        *room.pointer_mut(pointer).unwrap() = value;
        assert!(!opens(room), "{pointer}");
    }
}

#[test]
fn a_view_that_cannot_be_drawn_is_not_heard() {
    let mut table = Table::playing(2, mode(Mode::Race), "PORCH");
    table.play(0, "CRANE");
    let good = json!(table.view(0));
    let is_heard =
        |view: &Value| is_heard(&json!({ "v": 1, "body": { "room": view } }).to_string());
    assert!(is_heard(&good));
    let crowd =
        (1..=17).map(|id| json!({ "id": id, "name": "Ann", "presence": "here", "points": 0 }));
    for (pointer, value) in [
        ("/members/1/id", json!(1)),
        ("/members", crowd.collect()),
        ("/game/length", json!(255)),
        ("/game/players/1/id", json!(1)),
        ("/game/lanes/0/marks", json!(vec!["_____"; 21])),
        ("/game/lanes/0/guesses/0", json!("CRANES")),
    ] {
        let mut view = good.clone();
        *view.pointer_mut(pointer).unwrap() = value;
        assert!(!is_heard(&view), "{pointer}");
    }
}

#[test]
fn a_clock_is_1_to_3600_seconds() {
    let takes = |seconds: u32| serde_json::from_value::<Clock>(json!(seconds)).is_ok();
    assert_eq!([0, 1, 3600, 3601].map(takes), [false, true, true, false]);
}
