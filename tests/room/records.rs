//! However a player goes, their record comes to agree with the room's score.

use veranda::games::room::{Action, GRACE_SECONDS, RoomLimits};

use crate::party::{Party, WAYS, Way};

/// Bob bids 5 and goes, and then Ann bids less or more.
fn after_going(go: fn(&mut Party), ask_again: fn(&mut Party)) {
    for way in WAYS {
        for (anns_bid, points, record) in [(1, [0, 2], (1, 0)), (9, [2, 0], (0, 1))] {
            let mut party = Party::playing(way);
            party.bid(party.bob, 5);
            go(&mut party);
            party.bid(party.ann, anns_bid);
            ask_again(&mut party);
            party.world.wait(10);
            assert_eq!(
                (&party.points()[..2], party.bobs_record()),
                (&points[..], record),
                "{way:?}"
            );
        }
    }
}

fn remove_bob(party: &mut Party) {
    let bob = party.view(party.ann).members[1].id;
    party.act(party.ann, Action::Remove(bob));
}

fn close_bob(party: &mut Party) {
    party.world.close(party.bob);
}

#[test]
fn after_leaving() {
    after_going(|party| party.leave(party.bob), |party| assert_eq!(party.bobs_seats(), 0));
}

#[test]
fn after_being_removed() {
    after_going(remove_bob, |party| assert!(party.why_stopped(party.bob).contains("removed")));
}

#[test]
fn after_closing_the_page() {
    after_going(close_bob, |party| {
        party.world.visit(&party.bobs_browser);
        if party.way == Way::Direct {
            assert_eq!(party.bobs_record(), (1, 0), "as it stood, until the room can be asked");
            party.join("Bob");
        }
    });
}

#[test]
fn after_closing_the_page_and_being_removed() {
    after_going(
        |party| {
            close_bob(party);
            remove_bob(party);
        },
        |party| party.join("Bob"),
    );
}

#[test]
fn leaving_before_a_move_loses_at_once() {
    for way in WAYS {
        let mut party = Party::playing(way);
        party.leave(party.bob);
        assert_eq!((party.bobs_record(), party.bobs_seats()), ((0, 1), 0));
        assert!(party.world.meeting(party.bob).is_over());
    }
}

#[test]
fn games_that_ended_unseen_are_counted_on_return() {
    let mut party = Party::playing(Way::Server);
    party.bid(party.bob, 5);
    close_bob(&mut party);
    party.bid(party.ann, 1);
    party.act(party.ann, Action::Start);
    party.bid(party.ann, 1);
    party.world.wait(GRACE_SECONDS);
    party.join("Bob");
    assert_eq!((party.points(), party.bobs_record()), (vec![2, 2], (1, 1)));
}

#[test]
fn a_win_outlives_its_room() {
    let mut party = Party::playing(Way::Server);
    party.bid(party.bob, 5);
    close_bob(&mut party);
    party.bid(party.ann, 1);
    party.leave(party.ann);
    party.world.wait(RoomLimits::SERVER.empty_seconds + 1);
    party.world.visit(&party.bobs_browser);
    party.world.wait(2);
    assert_eq!((party.bobs_record(), party.bobs_seats()), ((1, 0), 0));
}

#[test]
fn a_game_whose_referee_goes_away_does_not_count() {
    for way in WAYS {
        let mut party = Party::playing(way);
        party.bid(party.bob, 5);
        if way == Way::Server {
            party.world.stop_server();
            party.world.start_server(None);
        } else {
            party.world.close(party.ann);
        }
        party.world.wait(5);
        party.world.visit(&party.bobs_browser);
        party.world.wait(5);
        assert_eq!(party.bobs_record(), (0, 0), "{way:?}");
    }
}

#[test]
fn a_goodbye_that_the_server_missed_is_said_at_the_next_visit() {
    let mut party = Party::playing(Way::Server);
    let state = party.world.stop_server();
    party.leave(party.bob);
    close_bob(&mut party);
    party.world.start_server(Some(&state));
    party.world.visit(&party.bobs_browser);
    party.world.wait(5);
    assert!(party.view(party.ann).members[1].presence.is_gone());
    assert_eq!((party.bobs_record(), party.bobs_seats()), ((0, 1), 0));
}
