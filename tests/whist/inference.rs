//! What Expert reads into the cards that others chose.

use rand::Rng;
use veranda::games::{
    cards::{Card, CardSet},
    common::seeded_rng,
    whist::{
        Play, Seat, View, bots,
        engine::{Layouts, Sampler},
    },
};

use crate::{
    after,
    common::cards::{card, cards},
    duplicate, replayed_with,
};

#[test]
fn every_layout_could_have_been_the_real_deal() {
    for number in 0..104 {
        let play = after(number, number as usize % 52);
        let mut layouts = Layouts::new(&play.view().unwrap(), seeded_rng(number)).unwrap();
        for _ in 0..10 {
            assert_eq!(replayed_with(&play, layouts.draw()).view(), play.view());
        }
    }
}

/// Of 400 layouts, how many give `seat` the card.
fn holds(view: &View, seat: Seat, card: Card) -> usize {
    let mut layouts = Layouts::new(view, seeded_rng(1)).expect("a layout");
    (0..20_000)
        .map(|_| layouts.draw())
        .step_by(50)
        .filter(|it| it[seat as usize].contains(card))
        .count()
}

#[test]
fn a_lead_of_the_king_makes_the_queen_likely_but_not_certain() {
    let hand = "A73.953.Q62.J752".parse().unwrap();
    let view = View::new(Seat::West, card("2H"), &cards("KS 4S"), hand).unwrap();
    let count = holds(&view, Seat::North, card("QS"));
    assert!((260..395).contains(&count), "{count} of 400, where chance gives 130");
}

/// After six tricks: the share of the hand opposite that is placed rightly, by inference and by chance.
fn partners_cards_placed(partner: duplicate::Bot) -> (f64, f64) {
    let (mut rng, mut right, mut all) = (seeded_rng(5), [0, 0], 0);
    for number in 0..150 {
        let mut play = Play::new(duplicate::numbered_deal(number));
        let is_early = |it: &View| it.table().tricks_done() < 6 || it.seat() != Seat::South;
        while let Some(view) = play.view().filter(is_early) {
            let is_partner = view.seat() == Seat::North;
            let card =
                if is_partner { partner(&view, rng.next_u64()) } else { bots::club(&view).card };
            play.play(card).expect("a legal card");
        }
        let (view, truth) = (play.view().expect("a turn"), play.hand(Seat::North));
        let mut layouts = Layouts::new(&view, seeded_rng(number)).expect("a layout");
        let sampler = Sampler::new(&view).expect("a layout");
        let placed = |hands: [CardSet; 4]| (hands[Seat::North as usize] & truth).len();
        for _ in 0..100 {
            right[0] += placed(layouts.draw());
            right[1] += placed(sampler.draw(&mut rng));
            all += truth.len();
        }
    }
    (right[0] as f64 / all as f64, right[1] as f64 / all as f64)
}

#[test]
fn a_conventional_partner_is_read_and_a_wild_one_does_not_mislead() {
    let (inferred, chance) = partners_cards_placed(&mut |view, _| bots::club(view).card);
    assert!(inferred > chance + 0.08, "{inferred} against {chance}");
    for partner in [duplicate::random, bots::casual] {
        let (inferred, chance) = partners_cards_placed(&mut { partner });
        assert!(inferred >= chance, "{inferred} against {chance}");
    }
}
