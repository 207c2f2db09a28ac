//! Coming back to a seat, through reloads, outages and other tabs.

use std::rc::Rc;

use veranda::games::{
    common::shelf::{Kind, Shelf},
    room::{Action, Meeting, Place, Presence, SavedSeat},
};

use crate::{
    auction::{Auction, Bid},
    common::{
        shelf,
        world::{PageId, World},
    },
    party::{Party, WAYS, Way, name},
};

#[test]
fn joining_again_under_the_same_name_returns_to_the_seat() {
    for way in WAYS {
        let mut party = Party::playing(way);
        party.world.close(party.bob);
        party.join("bob");
        assert!(party.view(party.bob).you_have_move(), "{way:?}");
        party.join("Cy");
        assert_eq!(party.view(party.ann).members.len(), 3);
    }
}

#[test]
fn a_reload_during_an_outage_keeps_trying() {
    let mut party = Party::playing(Way::Server);
    let state = party.world.stop_server();
    party.bob = party.world.reload(party.bob);
    party.bid(party.ann, 1);
    party.world.wait(600);
    assert!(party.world.meeting(party.bob).is_interrupted());
    party.world.start_server(Some(&state));
    party.world.wait(25);
    party.bid(party.bob, 5);
    assert_eq!(party.points(), [0, 2]);
}

#[test]
fn a_room_goes_on_from_a_save_that_is_older_than_its_members_views() {
    let mut party = Party::playing(Way::Server);
    let state = party.world.server_state();
    (0..20).for_each(|_| party.bid(party.bob, 5));
    party.world.stop_server();
    party.world.start_server(Some(&state));
    party.world.wait(5);
    assert!(party.view(party.bob).you_have_move());
}

#[test]
fn a_second_press_on_start_is_no_error() {
    let mut party = Party::open(Way::Server);
    party.join("Bob");
    party.world.with(party.ann, |meeting, _| meeting.act(0, Action::Start));
    (0..2).for_each(|_| party.act(party.ann, Action::Start));
    assert_eq!((party.view(party.bob).game_number(), &party.world.said[..]), (1, &[][..]));
    (0..2).for_each(|_| party.bid(party.bob, 5));
    assert_eq!(party.world.said, [(party.bob, "You have bid.".to_owned())]);
}

#[test]
fn a_visit_neither_disturbs_a_seat_nor_brings_its_player_back() {
    let mut party = Party::playing(Way::Server);
    party.world.visit(&party.bobs_browser);
    party.world.wait(5);
    assert_eq!(party.bobs_record(), (0, 0));
    party.world.close(party.bob);
    party.world.visit(&party.bobs_browser);
    party.world.wait(5);
    assert_eq!(party.view(party.ann).members[1].presence, Presence::Away);
}

#[test]
fn a_deleted_seat_is_not_written_back() {
    let mut party = Party::playing(Way::Server);
    party.bid(party.bob, 5);
    party
        .bobs_browser
        .delete(Kind::of::<SavedSeat<Auction>>(), party.world.meeting(party.bob).id());
    party.bid(party.ann, 1);
    assert_eq!((party.bobs_seats(), party.bobs_record(), party.world.said.len()), (0, (0, 0), 1));
}

fn on_one_device() -> (World<'static, Auction>, Rc<Shelf>, PageId) {
    let (mut world, browser) = (World::new(&(), 1), Rc::new(shelf::empty()));
    let names = vec![name("Ann"), name("Bob")];
    let page = world
        .open(&browser, |shelf, rng| Meeting::open(Place::OneDevice, names, false, shelf, rng));
    world.wait(1);
    world.with(page, |meeting, _| meeting.act(0, Action::Start));
    world.wait(1);
    (world, browser, page)
}

#[test]
fn one_device_stays_with_its_holder_over_a_reload_but_is_covered() {
    let (mut world, _, page) = on_one_device();
    world.with(page, |meeting, _| meeting.hand_to(1, true));
    assert_eq!(world.meeting(page).holder(), Some((1, true)));
    let page = world.reload(page);
    world.wait(1);
    assert_eq!(world.meeting(page).holder(), Some((1, false)));
}

#[test]
fn one_tab_referees_a_match_and_a_sleeping_one_gives_way() {
    let (mut world, browser, first) = on_one_device();
    let id = world.meeting(first).id().clone();
    let open_tab = |world: &mut World<Auction>| {
        let tab = world
            .open(&browser, |shelf, rng| Meeting::resume(&id, shelf, rng).expect("it is kept"));
        world.wait(2);
        tab
    };
    let second = open_tab(&mut world);
    assert!(world.meeting(first).is_referee() && !world.meeting(second).is_referee());

    world.asleep = Some(first);
    let third = open_tab(&mut world);
    world.with(third, |meeting, _| meeting.act(0, Action::Move(Bid { bid: 5 })));
    world.wait(1);
    world.asleep = None;
    world.wait(2);
    assert!(!world.meeting(first).is_referee() && world.meeting(third).is_referee());
}
