use veranda::games::{
    common::{seeded_rng, stored},
    whist::{
        Illegal, Play, Seat, View, can_claim,
        engine::{Position, Sampler, Solver},
    },
};

use crate::{
    after,
    common::cards::{card, cards},
    replayed_with,
};

#[test]
fn the_solver_confirms_every_claim_however_the_unseen_cards_lie() {
    let (mut solver, mut rng, mut claims) = (Solver::default(), seeded_rng(1), 0);
    for (number, cards) in (0..300).flat_map(|number| (6..12).map(move |it| (number, 4 * it))) {
        let play = after(number, cards);
        let view = play.view().unwrap();
        if !can_claim(&view) {
            let mut refused = play.clone();
            assert_eq!((refused.claim(), &refused), (Err(Illegal::Claim), &play));
            continue;
        }
        claims += 1;
        let (side, left) = (view.seat().side(), view.hand().len() as u8);
        for _ in 0..20 {
            let hands = Sampler::new(&view).unwrap().draw(&mut rng);
            assert_eq!(solver.best(&Position::at(view.table(), hands)), Some(left), "{play:?}");
            let mut other = replayed_with(&play, hands);
            other.claim().unwrap();
            assert_eq!(other.table().tricks_won(side), play.table().tricks_won(side) + left);
            let saved = stored::json(&other);
            assert_eq!(serde_json::from_str::<Play>(&saved).unwrap().claimed_at(), Some(cards));
        }
    }
    assert!(claims > 30, "{claims}");
}

#[test]
fn a_claim_needs_every_trump_drawn_and_every_suit_to_run() {
    for (hand, is_sure) in [
        (".AKQJT98765432..", true),
        ("AKQJT.AKQJT98.A.", true),
        // Seven trumps are out, and one player may have them all.
        ("AKQJT.AKQJT9.AK.", false),
        // The last spade may meet a higher one.
        ("AKQJ2.AKQJT98.A.", false),
    ] {
        let turn_up = card(if hand.starts_with('.') { "AH" } else { "2H" });
        let view = View::new(Seat::East, turn_up, &[], hand.parse().unwrap()).unwrap();
        assert_eq!(can_claim(&view), is_sure, "{hand}");
    }
    let following =
        View::new(Seat::North, card("2H"), &cards("2S"), "AKQJT.AKQJT98.A.".parse().unwrap());
    assert!(!can_claim(&following.unwrap()));
}
