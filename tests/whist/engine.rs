use std::{cell::Cell, collections::HashMap};

use veranda::games::{
    cards::Suit,
    common::seeded_rng,
    whist::{
        Play, Seat, Side, View, bots,
        engine::{Expert, Position, Reply, Request, Sampler, Solver, answer},
    },
};

use crate::{after, duplicate, replayed_with};

fn open(play: &Play) -> Position {
    Position::at(play.table(), Seat::ALL.map(|seat| play.hand(seat)))
}

/// The tricks that `side` ends with, by trying every order of play.
fn minimax(play: &Play, side: Side) -> u8 {
    let outcomes = play.legal().iter().map(|card| {
        let mut next = play.clone();
        next.play(card).expect("a legal card");
        minimax(&next, side)
    });
    let best = if play.table().turn().side() == side { outcomes.max() } else { outcomes.min() };
    best.unwrap_or_else(|| play.table().tricks_won(side))
}

#[test]
#[cfg_attr(not(reference_data), ignore = "no reference data: set VERANDA_DATA")]
fn some_of_the_solved_deals_agree() {
    let positions = duplicate::solved_positions();
    assert_eq!(positions.len(), 1600);
    let mut solver = Solver::default();
    for (position, tricks) in positions.iter().step_by(67) {
        assert_eq!(solver.best(position), Some(*tricks), "{position:?}");
    }
}

#[test]
fn every_legal_card_is_rated_as_by_exhaustive_search() {
    let mut solver = Solver::default();
    for number in 0..96 {
        let play = after(number, 36 + number as usize % 16);
        let side = play.table().turn().side();
        let rating = |card| {
            let mut next = play.clone();
            next.play(card).unwrap();
            (card, minimax(&next, side) - play.table().tricks_won(side))
        };
        let expected = play.legal().iter().map(rating).collect();
        assert_eq!(solver.rate(&open(&play)), Some(expected), "{play:?}");
    }
}

#[test]
fn an_impossible_position_has_no_solution() {
    let mut solver = Solver::default();
    for hands in [["A...", "A...", "K...", "Q..."], ["AK...", "2...", "3...", "4..."], ["..."; 4]] {
        let hands = hands.map(|hand| hand.parse().unwrap());
        let position = Position { hands, trump: Suit::Clubs, leader: Seat::North, trick: vec![] };
        assert_eq!((solver.best(&position), solver.rate(&position)), (None, None));
    }
}

#[test]
fn every_sample_could_have_been_the_real_deal() {
    let mut rng = seeded_rng(1);
    for number in 0..208 {
        let play = after(number, number as usize % 52);
        let sampler = Sampler::new(&play.view().unwrap()).unwrap();
        for _ in 0..10 {
            assert_eq!(replayed_with(&play, sampler.draw(&mut rng)).view(), play.view());
        }
    }
}

#[test]
fn every_layout_is_drawn_equally_often() {
    let samplers = (0..).map(|number| Sampler::new(&after(number, 41).view().unwrap()).unwrap());
    for sampler in samplers.filter(|sampler| (10..100).contains(&sampler.layouts())).take(3) {
        let (mut rng, mut times) = (seeded_rng(2), HashMap::new());
        for _ in 0..sampler.layouts() * 400 {
            *times.entry(format!("{:?}", sampler.draw(&mut rng))).or_insert(0_u32) += 1;
        }
        assert_eq!(times.len() as u64, sampler.layouts());
        assert!(times.values().all(|count| count.abs_diff(400) < 90), "{times:?}");
    }
    // Before the lead, 38 cards are free: 38! / (13! 13! 12!).
    let opening = Sampler::new(&after(0, 0).view().unwrap()).unwrap();
    assert_eq!(opening.layouts(), 28_159_366_024_288_800);
}

#[test]
fn changing_the_hidden_cards_never_changes_a_choice() {
    let (mut solver, mut rng) = (Solver::default(), seeded_rng(3));
    let (mut changed, mut searched) = (0, 0);
    for number in 0..40 {
        let play = after(number, 6 + number as usize);
        let hidden = Sampler::new(&play.view().unwrap()).unwrap().draw(&mut rng);
        let other = replayed_with(&play, hidden);
        let [ours, theirs] = [&play, &other].map(|play| {
            let view = play.view().unwrap();
            (bots::casual(&view, 7), bots::club(&view), Expert::choose(&view, 7, 6, &mut solver))
        });
        assert_eq!(ours, theirs);
        changed += usize::from(other.deal() != play.deal());
        searched += usize::from(ours.2.samples == 6);
    }
    assert!(changed > 30 && searched > 20, "{changed} changed, {searched} searched");
}

#[test]
fn expert_outplays_club_in_endings() {
    let mut solver = Solver::default();
    let mut club = |view: &_, _| bots::club(view).card;
    let mut expert = |view: &View, seed| {
        let samples = if view.table().tricks_done() < 6 { 0 } else { 12 };
        Expert::choose(view, seed, samples, &mut solver).card
    };
    let gain: i32 = (0..25).map(|number| duplicate::margin(number, &mut expert, &mut club)).sum();
    assert!(gain > 0, "{gain}");
}

#[test]
fn too_few_samples_leave_the_club_card() {
    let mut solver = Solver::default();
    for number in 0..40 {
        let view = after(number, 24).view().unwrap();
        let usual = bots::come_on(&view).unwrap_or(bots::club(&view).card);
        assert_eq!(Expert::choose(&view, number, 2, &mut solver).card, usual);
    }
}

#[test]
fn expert_stops_before_its_deadline_and_falls_back_to_club() {
    let (view, mut solver) = (after(1, 28).view().unwrap(), Solver::default());
    // On this clock every sample takes 100 ms.
    let mut choose = |deadline| {
        let (time, mut last) = (Cell::new(5000), None);
        let request = Request::Choose { view: view.clone(), seed: 1, deadline };
        answer(request, &mut solver, &|| time.get(), &mut |reply| match reply {
            Reply::Choice { choice, settled: true } => last = Some(choice),
            _ => time.set(time.get() + 100),
        });
        last.unwrap()
    };
    assert_eq!(choose(5950).samples, 9);
    assert_eq!(choose(u64::MAX).samples, 200);
    let late = choose(4000);
    assert_eq!((late.samples, late.card), (0, bots::club(&view).card));
}
