use proptest::prelude::*;
use veranda::games::{
    cards::CardSet,
    common::Date,
    whist::{Deal, Illegal, Play, Seat, Side, View, lesson},
};

use crate::{
    common::{
        self,
        cards::{card, cards},
    },
    duplicate,
};

#[test]
fn the_dealers_left_leads_and_others_must_follow_suit() {
    let mut play = Play::new(lesson::deal());
    assert_eq!((play.deal().dealer(), play.table().turn()), (Seat::South, Seat::West));
    assert_eq!(play.play(card("AS")), Err(Illegal::NotHeld(card("AS"))));
    play.play(card("KS")).unwrap();
    assert_eq!(play.play(card("KH")), Err(Illegal::Revoke(card("KH"))));
    assert_eq!(play.legal().to_string(), "962...");
    cards("2S 4S AS").into_iter().for_each(|card| play.play(card).unwrap());
    assert_eq!((play.table().turn(), play.table().tricks_won(Side::NorthSouth)), (Seat::South, 1));
}

#[test]
fn an_impossible_deal_or_view_is_refused() {
    let hands = Seat::ALL.map(|seat| lesson::deal().hand(seat));
    assert_eq!(Deal::new(Seat::North, card("9H"), hands), Err(Illegal::TurnUp));
    assert_eq!(Deal::new(Seat::North, card("9S"), [hands[0]; 4]), Err(Illegal::Deal));
    let view = |played, hand| View::new(Seat::South, card("9H"), &cards(played), hand);
    assert!(view("KS", hands[0]).is_ok());
    assert_eq!(view("9S", hands[0]), Err(Illegal::View));
    assert_eq!(view("KS", CardSet::EMPTY), Err(Illegal::View));
    assert_eq!(view("KS KS", hands[1]), Err(Illegal::NotHeld(card("KS"))));
    for text in ["AA...", "A..", "A....", "a...", "1..."] {
        assert!(text.parse::<CardSet>().is_err(), "{text}");
    }
}

#[test]
fn past_daily_deals_never_change() {
    let day = Date::new(2027, 1, 1).unwrap();
    let deal = Deal::daily(day);
    assert_eq!(
        format!("{:?} {} {}", deal.dealer(), deal.turn_up(), deal.hand(Seat::South)),
        "West 2S JT6.872.KJT92.J6"
    );
    assert_ne!(Deal::daily(day.plus_days(4)), deal);
}

#[test]
fn a_shuffle_favours_no_seat() {
    let deals: Vec<Deal> = (0..4000).map(|seed| Deal::shuffled(Seat::North, seed)).collect();
    for (card, seat) in CardSet::DECK.iter().flat_map(|card| Seat::ALL.map(|seat| (card, seat))) {
        let times = deals.iter().filter(|deal| deal.hand(seat).contains(card)).count();
        assert!(times.abs_diff(1000) < 120, "{card} went to {seat:?} {times} times");
    }
}

proptest! {
    #![proptest_config(common::seeded(100))]

    #[test]
    fn any_hand_has_thirteen_tricks_and_can_be_rewound(number: u64, stop in 0..52_usize) {
        let deal = duplicate::numbered_deal(number);
        let hands = Seat::ALL.map(|seat| deal.hand(seat));
        prop_assert_eq!(Deal::new(deal.dealer(), deal.turn_up(), hands), Ok(deal));
        let (mut play, mut positions) = (Play::new(deal), Vec::new());
        while let Some(view) = play.view() {
            for seat in Seat::ALL.into_iter().filter(|&seat| seat != view.seat()) {
                prop_assert!((play.hand(seat) - view.may_hold(seat)).is_empty());
            }
            positions.push(play.clone());
            play.play(duplicate::random(&view, number ^ positions.len() as u64)).unwrap();
        }
        let [ours, theirs] = Side::ALL.map(|side| play.table().tricks_won(side));
        prop_assert_eq!((positions.len(), ours + theirs), (52, 13));
        prop_assert_eq!(&play.rewound(stop), &positions[stop]);
    }
}
