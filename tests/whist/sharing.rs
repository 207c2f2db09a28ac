//! Par, shared results, and replaying from the middle of a hand.

use veranda::games::{
    common::{Date, Game as _, link},
    whist::{
        Action, Deal, FinishedHand, Occasion, Play, Players, Seat, Session, SharedResult, Side,
        bots, can_claim,
    },
};

use crate::{after, club_plays, duplicate};

fn result(play: &Play, name: &str) -> SharedResult {
    let hand = FinishedHand::new(play).expect("it is over");
    SharedResult { name: name.parse().ok(), seat: Seat::South, hand }
}

#[test]
fn par_is_what_following_every_hint_takes() {
    for number in 0..50 {
        let play = after(number, 52);
        let pars = Side::ALL.map(|side| bots::par(play.deal(), side));
        assert_eq!(pars, Side::ALL.map(|side| play.table().tricks_won(side)));
        assert!(result(&play, "").against_par().ends_with("level with par"));
    }
}

#[test]
fn more_tricks_than_par_are_better_and_fewer_are_short_of_it() {
    let mut gaps = Vec::new();
    for number in 0..20 {
        let mut play = after(number, 0);
        while let Some(card) = play.legal().iter().next() {
            play.play(card).unwrap();
        }
        let (result, par) = (result(&play, ""), bots::par(play.deal(), Seat::South.side()));
        let way = if result.tricks() > par { "better than" } else { "short of" };
        let gap = result.tricks().abs_diff(par);
        if gap > 0 {
            assert!(result.against_par().ends_with(&format!(", {gap} {way} par")));
            gaps.push(way);
        }
    }
    assert!(gaps.contains(&"better than") && gaps.contains(&"short of"));
}

#[test]
fn a_result_is_a_short_link_that_holds_every_card_and_any_claim() {
    let mut claimed = 0;
    for number in 0..100 {
        let mut play = after(number, 44);
        if can_claim(&play.view().unwrap()) {
            play.claim().unwrap();
            claimed += 1;
        }
        let result = result(&club_plays(play, 52), "Wilhelmina Ångström");
        let token = link::pack(&result);
        assert!(token.len() < 230, "{}", token.len());
        assert_eq!(link::unpack(&token), Ok(result));
    }
    assert!(claimed > 0);
}

#[test]
fn a_result_cannot_claim_an_impossible_hand() {
    let good = FinishedHand::new(&after(1, 52)).unwrap().to_string();
    let twice = format!("{}{}", &good[..53], &good[2..3]);
    let backwards: String = good[..2].chars().chain(good[2..].chars().rev()).collect();
    for text in [&good[..53], &twice, &backwards, &format!("{good}52"), &format!("é{good}"), ""] {
        assert!(text.parse::<FinishedHand>().is_err(), "{text}");
    }
}

#[test]
fn a_rival_joins_only_its_own_deal_and_only_once() {
    let today = Date::new(2027, 3, 1).unwrap();
    let (own, mut theirs) =
        (club_plays(Play::new(Deal::daily(today)), 52), Play::new(Deal::daily(today)));
    theirs = club_plays(theirs, 4);
    let other_lead = theirs.legal().without(own.table().cards()[4]).lowest().unwrap();
    theirs.play(other_lead).unwrap();
    let rival = result(&club_plays(theirs, 52), "Ann");
    assert_eq!((rival.parts_from(&own), result(&own, "").parts_from(&own)), (Some(4), None));

    let untouched = Session::single(Occasion::Daily(today), Deal::daily(today));
    let add = |session: Session, rival: &SharedResult| {
        session.apply(Action::AddRival(rival.clone().into())).unwrap()
    };
    let session =
        [&rival, &result(&after(1, 52), "Ben"), &rival].into_iter().fold(untouched.clone(), add);
    assert_eq!(session.rivals(), [rival]);
    assert!(session.includes(&untouched) && !untouched.includes(&session));
    assert_eq!(session.outcomes(), []);
}

#[test]
fn a_replay_gives_the_person_the_cards_of_whoever_was_on_turn() {
    let play = club_plays(Play::new(duplicate::numbered_deal(3)), 52);
    for step in 0..52 {
        let (then, session) =
            (play.rewound(step), Session::replay(&play, step, Players::default()));
        let view = session.play().view().unwrap();
        assert_eq!((view.seat(), view.legal()), (Seat::South, then.legal()));
        let taken = club_plays(session.play().clone(), 52).table().tricks_won(Side::NorthSouth);
        assert_eq!(taken, play.table().tricks_won(then.table().turn().side()));
    }
}
