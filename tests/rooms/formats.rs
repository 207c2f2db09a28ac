//! What was stored by a release must open in every later one.

use veranda::games::{
    common::stored::{self, Stored},
    rooms::{Action, Mode, Placing, Profile, Record, RoomLimits, RoomReferee, SavedSeats},
};

use crate::{
    common::project_file,
    table::{LIBRARY, Table, code, mode},
};

fn fixture<T: Stored>() -> T {
    let path = project_file(&format!("tests/cases/rooms/formats/{}.v1.json", T::FORMAT));
    stored::read(&std::fs::read_to_string(path).expect("the fixture exists")).expect("it opens")
}

#[test]
fn a_profile_and_a_record_open() {
    let (profile, record) = (fixture::<Profile>(), fixture::<Record>());
    assert_eq!(
        (profile.name.as_str(), profile.ice_server.url.as_str()),
        ("Ann", "stun:stun.example.org")
    );
    assert_eq!((record.won, record.tied, record.lost), (3, 2, 1));
}

#[test]
fn a_saved_duel_plays_on() {
    let seats = fixture::<SavedSeats>();
    let save = seats.all()[0].save.as_deref().unwrap();
    assert!(!save.contains("APPLE"));
    let mut table = Table { referee: RoomReferee::new(RoomLimits::PERSONAL), now: 1_000_000 };
    table.referee.restore(code(), save, &LIBRARY, table.now).unwrap();
    table.wait(5);
    (0..2).for_each(|member| drop(table.enter(member).unwrap()));
    table.play(0, "BERRY");
    table.play(1, "APPLE");
    assert_eq!(table.placings(), [Placing::Won, Placing::Lost]);
    assert_eq!(table.game(0).lanes[1].guesses[0].as_str(), "CRANE");
}

#[test]
fn a_game_that_is_called_off_has_no_result() {
    let mut table = Table::playing(2, mode(Mode::Race), "PORCH");
    (0..2).for_each(|member| table.play(member, "PORCH"));
    assert_eq!(table.act(0, Action::Start), Ok(()));
    table.play(0, "PORCH");
    table.referee.call_off(code());
    assert_eq!((table.view(1).game, table.points()), (None, vec![1, 1]));
    assert_eq!(table.act(0, Action::Start), Ok(()));
    assert_eq!(table.game(0).number, 2);
}

#[test]
fn a_damaged_save_is_refused() {
    let mut referee = RoomReferee::new(RoomLimits::PERSONAL);
    assert!(referee.restore(code(), "eJzz", &LIBRARY, 0).unwrap_err().message.contains("damaged"));
}
