use veranda::games::{
    cards::CardSet,
    common::{Date, seeded_rng},
    whist::{
        Deal, Play, Seat, Side, View, bots,
        coach::{Accuracy, Review, Tally, Tenths, Verdict},
        engine::{Reply, Request, Sampler, Solver, answer, judge},
        lesson,
    },
};

use crate::{
    after, club_plays,
    common::{
        cards::{card, cards},
        shelf::{self, now},
    },
    duplicate, replayed_with,
};

fn review(play: &Play, seats: &[Seat]) -> Review {
    let (mut review, request) = (Review::default(), Request::Review(play.clone(), seats.into()));
    answer(request, &mut Solver::default(), &|| 0, &mut |reply| match reply {
        Reply::Rated { ratings, judgement, .. } => review.push(play, ratings, judgement),
        other => panic!("{other:?}"),
    });
    review
}

#[test]
fn the_costs_in_hindsight_add_up_to_the_result() {
    let play = after(5, 52);
    let review = review(&play, &[]);
    for step in 0..52 {
        let rated: CardSet = review.totals(step).iter().map(|&(card, _)| card).collect();
        assert_eq!(rated, play.rewound(step).legal());
    }
    let lost = |side| -> u8 {
        let own = play.table().plays().enumerate().filter(|(_, (seat, _))| seat.side() == side);
        own.map(|(step, _)| review.cost(step)).sum()
    };
    assert!(Side::ALL.map(lost) != [0, 0]);
    let expected = |side| review.perfect(&play, side).unwrap() + lost(side.other()) - lost(side);
    assert_eq!(Side::ALL.map(|side| play.table().tricks_won(side)), Side::ALL.map(expected));
    assert_eq!(review.tally(), Tally::default());
}

#[test]
fn a_player_who_follows_every_hint_makes_no_mistake_and_is_told_of_a_better_card() {
    let (mut unlucky, mut explained) = (0, 0);
    for play in [club_plays(Play::new(lesson::deal()), 52), after(5, 52)] {
        let review = review(&play, &Seat::ALL);
        assert_eq!(review.mistakes().count(), 0);
        for (step, comment) in (0..52).filter_map(|step| Some((step, review.comment(step)?))) {
            assert_eq!(comment.verdict == Verdict::Unlucky, review.cost(step) > 0);
            unlucky += usize::from(comment.verdict == Verdict::Unlucky);
            explained += usize::from(comment.text.contains("The hint goes by convention"));
        }
    }
    assert!(unlucky > 0 && explained > 0, "{unlucky} unlucky, {explained} explained");
}

#[test]
fn a_blunder_is_a_mistake_with_its_cost_and_reason() {
    // South, who plays last, lets West win two rounds of spades, and the ace may then be trumped.
    let mut play = club_plays(Play::new(lesson::deal()), 3);
    for step in ["3S", "QS"].map(card) {
        play.play(step).unwrap();
    }
    let mut play = club_plays(play, 7);
    let view = play.view().unwrap();
    assert_eq!((view.seat(), bots::club(&view).card), (Seat::South, card("AS")));
    play.play(card("7S")).unwrap();
    let review = review(&club_plays(play, 52), &[Seat::South]);
    let comment = review.comment(7).unwrap();
    assert!(matches!(comment.verdict, Verdict::Mistake(Tenths(3..))), "{comment:?}");
    assert!(comment.text.starts_with("The ace of spades takes 0."), "{comment:?}");
    assert!(comment.text.ends_with(bots::club(&view).reason.text()), "{comment:?}");
    assert!((0..52).all(|step| step % 4 == 3 || step > 7 || review.comment(step).is_none()));
}

#[test]
fn small_cards_that_differ_only_by_noise_are_no_mistake() {
    let hand = "853.A952.Q6.J752".parse().unwrap();
    let view = View::new(Seat::South, card("2H"), &cards("KS 4S 7S"), hand).unwrap();
    let mut solver = Solver::default();
    for (seed, played) in (0..10).flat_map(|seed| ["3S", "5S"].map(|it| (seed, card(it)))) {
        assert_eq!(judge(&view, played, seed, &mut solver).unwrap().better, None, "seed {seed}");
    }
}

#[test]
fn a_mistake_is_found_again_with_other_samples_and_whatever_the_hidden_cards() {
    let (mut solver, mut rng, mut found, mut again) = (Solver::default(), seeded_rng(1), 0, 0);
    for number in 0..90 {
        let play = after(number, 20 + number as usize % 20);
        let view = play.view().unwrap();
        let played = duplicate::random(&view, number);
        let first = judge(&view, played, 1, &mut solver);
        let Some(better) = first.and_then(|it| it.better) else { continue };
        let other = replayed_with(&play, Sampler::new(&view).unwrap().draw(&mut rng));
        assert_eq!(judge(&other.view().unwrap(), played, 1, &mut solver), first);
        let reversed = judge(&view, better.card, 2, &mut solver).and_then(|it| it.better);
        assert_ne!(reversed.map(|it| it.card), Some(view.lowest_equal(played)));
        found += 1;
        again += usize::from(judge(&view, played, 2, &mut solver).unwrap().better.is_some());
    }
    assert!(found >= 10 && again * 10 >= found * 8, "{again} of {found}");
}

#[test]
fn accuracy_counts_a_hand_once_and_sums_each_day() {
    let (shelf, day) = (shelf::empty(), Date::new(2027, 3, 1).unwrap());
    let tally = |mistakes| Tally { choices: 10, mistakes, cost: Tenths(4 * mistakes) };
    let deal = |seed| Deal::shuffled(Seat::East, seed);
    for (deal, seat, days, mistakes) in [
        (deal(1), Seat::South, 0, 3),
        (deal(2), Seat::South, 0, 2),
        // The same cards, played again from another seat.
        (deal(1).turned(1), Seat::West, 1, 0),
        (deal(3), Seat::South, 2, 1),
    ] {
        shelf.count(&Accuracy::result(&deal, seat, day.plus_days(days), tally(mistakes)), now());
    }
    let record = shelf.record::<Accuracy>();
    let days: Vec<_> = record.by_day().into_iter().map(|it| (it.0, it.1.accuracy())).collect();
    assert_eq!(days, [(day, Some(75)), (day.plus_days(2), Some(90))]);
    assert_eq!((record.hands(), record.total().cost.to_string()), (3, "2.4".into()));
}
