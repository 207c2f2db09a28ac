//! Invitations and replies, at the speed of people.

use veranda::games::room::{Meeting, Presence, Remedy, Signal, Stage};

use crate::party::{Party, Way, name};

fn has_failed(stage: Option<&Stage>) -> bool {
    matches!(stage, Some(Stage::Failed(_)))
}

#[test]
fn a_guest_knocks_until_a_slow_reply_is_used_and_then_stops() {
    let mut party = Party::open(Way::Direct);
    let reply = party.answer("Bob");
    party.world.wait(300);
    assert_eq!(party.world.knocks, [party.bob; 101]);
    assert_eq!([(); 2].map(|()| party.take_reply(&reply)), [Ok(()), Ok(())]);
    party.world.wait(2);
    party.world.knocks.clear();
    party.world.wait(10);
    assert_eq!((party.view(party.ann).members.len(), party.world.knocks.len()), (2, 0));
}

#[test]
fn a_page_loses_no_patience_while_it_sleeps() {
    let mut party = Party::open(Way::Direct);
    let reply = party.answer("Bob");
    party.world.asleep = Some(party.bob);
    party.world.wait(3600);
    assert_eq!(party.take_reply(&reply), Ok(()));
    party.world.wait(60);
    party.world.asleep = None;
    party.world.wait(2);
    assert_eq!(party.view(party.bob).members.len(), 2);
}

#[test]
fn a_guest_who_sleeps_in_a_game_is_away_and_then_back() {
    let mut party = Party::playing(Way::Direct);
    for (asleep, presence) in [(Some(party.bob), Presence::Away), (None, Presence::Here)] {
        party.world.asleep = asleep;
        party.world.wait(30);
        assert_eq!(party.view(party.ann).members[1].presence, presence);
    }
}

#[test]
fn a_link_that_never_opens_ends_with_a_reason_at_both_ends() {
    let mut party = Party::open(Way::Direct);
    party.world.links_open = false;
    let reply = party.answer("Bob");
    assert_eq!(party.take_reply(&reply), Ok(()));
    party.world.wait(119);
    assert_eq!(
        party.world.meeting(party.ann).invitation(),
        Some(&Stage::Connecting { is_slow: true })
    );
    party.world.wait(1);
    assert!(has_failed(party.world.meeting(party.ann).invitation()));
    assert!(party.take_reply(&reply).unwrap_err().contains("used up"));
    party.world.wait(480);
    assert!(has_failed(party.world.meeting(party.bob).reply().map(|reply| reply.0)));
}

#[test]
fn each_end_is_told_what_became_of_the_other() {
    let mut party = Party::playing(Way::Direct);
    party.bob = party.world.reload(party.bob);
    assert!(party.why_stopped(party.bob).starts_with("This page was reloaded"));
    party.join("Bob");
    party.ann = party.world.reload(party.ann);
    party.world.wait(2);
    assert!(party.why_stopped(party.bob).starts_with("Ann's page was closed or reloaded"));
    assert_eq!(party.world.meeting(party.bob).stop().unwrap().remedy, Remedy::NewInvitation);
    party.join("Bob");
    party.leave(party.ann);
    party.world.wait(5);
    assert!(party.why_stopped(party.bob).starts_with("Ann has ended the match."));
    assert!(party.world.meeting(party.ann).is_over());
    assert_eq!((party.bobs_seats(), party.anns_browser.storage().contents().len()), (0, 0));
}

#[test]
fn the_public_stun_server_is_asked_only_by_those_who_agree() {
    let mut party = Party::playing(Way::Direct);
    assert!(!party.world.offered(party.ann).unwrap().proposes_stun());
    assert_eq!(party.world.contacted, [""; 0]);

    party.world.with(party.ann, |meeting, shelf| {
        meeting.allow_public_stun();
        meeting.invite(shelf);
    });
    party.world.wait(1);
    let invitation = Signal::find_in(&party.world.offered(party.ann).unwrap().token()).unwrap();
    assert!(invitation.proposes_stun());
    for (agrees, asked) in [(false, 1), (true, 2)] {
        let invitation = invitation.clone();
        party.world.open(&party.bobs_browser, |shelf, rng| {
            Meeting::answer(invitation, name("Cy"), agrees, shelf, rng)
        });
        assert_eq!(party.world.contacted, vec!["stun:stun.cloudflare.com:3478"; asked]);
    }
}
