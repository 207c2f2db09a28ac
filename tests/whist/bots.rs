use veranda::games::{
    cards::{Card, Rank},
    whist::{
        Play, Seat, View,
        bots::{Reason, casual, club, come_on, usual_lead},
        engine::{Expert, Solver},
        lesson,
    },
};

use crate::{
    common::cards::{card, cards},
    duplicate::{self, Estimate},
};

/// South's view. The dealer turned up the two of hearts.
fn view(dealer: Seat, played: &str, hand: &str) -> View {
    let hand = hand.parse().expect("a hand");
    let view = View::new(dealer, card("2H"), &cards(played), hand).expect("a view");
    assert_eq!(view.seat(), Seat::South);
    view
}

/// What Casual, Club and Expert play, over several seeds.
fn choices(view: &View) -> Vec<Card> {
    let mut solver = Solver::default();
    let mut all = vec![club(view).card];
    all.extend((0..20).map(|seed| casual(view, seed)));
    all.extend((0..2).map(|seed| Expert::choose(view, seed, 12, &mut solver).card));
    all
}

#[test]
fn club_plays_the_conventions() {
    use Reason::*;
    use Seat::*;
    for (dealer, played, hand, expected, reason) in [
        (East, "", "KQJ4.853.962.A73", "KS", TopOfSequence),
        (East, "", "K9742.853.96.Q73", "4S", LongSuit),
        (East, "", "K974.853.6.Q7432", "6D", Singleton),
        (East, "", "K97.AK853.96.Q73", "AH", DrawTrumps),
        (North, "5S", "K93.853.962.A743", "3S", SecondLow),
        (North, "5S", "A93.853.962.A743", "3S", SecondLow),
        (North, "QS", "K93.853.962.A743", "KS", Cover),
        (North, "5S", "KQ3.853.962.A743", "QS", Split),
        (West, "5S 6S", "K93.853.962.A743", "KS", ThirdHigh),
        (West, "5S 6S", "KQ3.853.962.A743", "QS", ThirdHigh),
        (West, "KS 6S", "A93.853.962.A743", "3S", PartnerWinning),
        (West, "AS 6S", ".853.T9632.A8743", "2D", PartnerWinning),
        (South, "5S 6S 8S", "A93.852.962.A743", "9S", WinCheaply),
        (South, "5S 6S 8S", ".852.T9632.A8743", "2H", Ruff),
        (South, "5S 6S 8S", "9.852.9632.A8743", "9S", OnlyCard),
    ] {
        let advice = club(&view(dealer, played, hand));
        assert_eq!((advice.card, advice.reason), (card(expected), reason), "{played} / {hand}");
    }
}

#[test]
fn a_bot_returns_its_partners_suit() {
    let view = view(Seat::West, "4D 5D AD 2D", "J74.953.Q6.J752");
    assert_eq!(club(&view).reason, Reason::ReturnSuit);
    for choice in choices(&view) {
        assert_eq!(choice.suit, card("QD").suit);
    }
}

#[test]
fn club_knows_better_than_to_return_a_suit_that_an_opponent_trumps() {
    let view = view(Seat::West, "4D 5D AD 2H  3C 4C 5C AC", "KQJ4.953.Q6.J7");
    assert_eq!(club(&view).card, card("KS"));
}

#[test]
fn a_bot_draws_no_trumps_when_only_its_partner_has_any() {
    // North led trumps, both opponents showed out, and South has length and command.
    let view = view(Seat::South, "2S AS 3S 4S  3H 2C AH 2D", "K.KQJ52.A96.A7");
    for choice in choices(&view) {
        assert_ne!(choice.suit, view.trump());
    }
}

#[test]
fn expert_asks_for_a_suit_again_with_a_high_small_card() {
    let mut solver = Solver::default();
    for (played, hand, expected) in [
        ("AS 4S", "83.853.9632.A743", Some("8S")),
        ("KS 4S", "Q83.853.962.A743", Some("8S")),
        // It could neither win nor trump a later round.
        ("AS 4S", "983.853.962.A743", None),
        ("AS 4S", "83..J96432.A8743", None),
        // Partner is not winning, or led small.
        ("KS AS", "83.853.9632.A743", None),
        ("5S 4S", "83.853.9632.A743", None),
    ] {
        let view = view(Seat::West, played, hand);
        assert_eq!(come_on(&view), expected.map(card), "{played} / {hand}");
        if let Some(signal) = expected.map(card) {
            assert_eq!(Expert::choose(&view, 1, 24, &mut solver).card, signal, "{played} / {hand}");
        }
    }
}

#[test]
fn experts_opening_leads_are_the_usual_cards_of_their_suits() {
    let mut solver = Solver::default();
    let is_usual = |number: &u64| {
        let view = Play::new(duplicate::numbered_deal(*number)).view().unwrap();
        let card = Expert::choose(&view, *number, 24, &mut solver).card;
        card == club(&view).card || usual_lead(&view, card.suit) == Some(card)
    };
    let usual = (0..40).filter(is_usual).count();
    assert!(usual >= 36, "{usual} of 40");
}

#[test]
fn a_bot_throws_no_ace_on_a_lost_trick() {
    for (played, hand) in [("5S 6S 9H", "A93.852.962.A743"), ("5S 6S AH", ".852.AT962.A8743")] {
        for choice in choices(&view(Seat::South, played, hand)) {
            assert!(choice.rank < Rank::TEN, "{choice} from {hand}");
        }
    }
}

/// The same complaints, at every position of many hands.
#[test]
fn casual_and_club_never_commit_them() {
    let (mut lost_tricks, mut leads) = (0, 0);
    for number in 0..1500 {
        let mut play = Play::new(duplicate::numbered_deal(number));
        while let Some(view) = play.view() {
            let (trump, legal) = (view.trump(), view.legal());
            let choices = [casual(&view, number), club(&view).card];
            let opponents = view.seat().side().other().seats();
            match view.table().current().best() {
                Some((winning, best))
                    if opponents.contains(&winning)
                        && legal.iter().all(|card| !card.beats(best, trump))
                        && legal.iter().any(|card| !view.is_master(card)) =>
                {
                    lost_tricks += 1;
                    assert!(choices.iter().all(|card| card.rank < Rank::ACE), "{view:?}");
                }
                None if legal != legal.in_suit(trump)
                    && opponents
                        .iter()
                        .all(|&seat| !view.table().shown_out(seat).in_suit(trump).is_empty()) =>
                {
                    leads += 1;
                    assert!(choices.iter().all(|card| card.suit != trump), "{view:?}");
                }
                _ => {}
            }
            play.play(choices[number as usize % 2]).unwrap();
        }
    }
    assert!(lost_tricks > 1000 && leads > 50, "{lost_tricks} and {leads} positions");
}

#[test]
fn club_beats_random_play_and_casual() {
    let mut club = |view: &View, _| club(view).card;
    let mut over = |theirs: duplicate::Bot| {
        let margins: Vec<i32> = (0..200).map(|n| duplicate::margin(n, &mut club, theirs)).collect();
        let estimate = Estimate::of(&margins);
        estimate.mean - estimate.spread
    };
    assert!(over(&mut duplicate::random) >= 1.0);
    assert!(over(&mut casual) > 0.0);
}

#[test]
fn the_lesson_meets_following_leading_and_trumping_first() {
    let (mut play, mut lessons) = (Play::new(lesson::deal()), Vec::new());
    while let Some(view) = play.view() {
        if view.seat() == Seat::South {
            lessons.push((lesson::rule(&view), club(&view).reason));
        }
        play.play(club(&view).card).unwrap();
    }
    let expected = [
        ("you must follow suit", Reason::WinCheaply),
        ("you lead", Reason::Singleton),
        ("Only a trump", Reason::Ruff),
    ];
    for ((rule, reason), (words, expected)) in lessons.iter().zip(expected) {
        assert!(rule.contains(words) && *reason == expected, "{rule} {reason:?}");
    }
    assert!(play.table().tricks_won(Seat::South.side()) > 6);
}
