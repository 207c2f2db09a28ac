use veranda::games::{
    cards::Rank,
    whist::{Deal, Game, HandScore, Illegal, Play, Rules, Seat, Side, Target},
};

use crate::{club_plays, duplicate};

/// A finished hand in which North–South took `tricks` and were dealt `honours`.
fn hand_with(tricks: u8, honours: usize) -> Play {
    let held = |deal: &Deal| {
        let trumps = (deal.hand(Seat::North) | deal.hand(Seat::South)).in_suit(deal.turn_up().suit);
        trumps.filter(|card| card.rank >= Rank::JACK).len()
    };
    let deals = (0..5000).map(duplicate::numbered_deal).filter(|deal| held(deal) == honours);
    let mut plays = deals.map(|deal| club_plays(Play::new(deal), 52));
    plays.find(|play| play.table().tricks_won(Side::NorthSouth) == tricks).expect("such a hand")
}

#[test]
fn tricks_over_six_and_honours_score() {
    use Target::{Five, Seven};
    for (tricks, held, honours, target, before, after) in [
        (7, 4, false, Five, [0, 0], [1, 0]),
        (4, 2, true, Five, [1, 1], [1, 4]),
        (8, 3, true, Five, [0, 0], [4, 0]),
        (6, 4, true, Five, [1, 0], [5, 1]),
        (7, 1, true, Five, [0, 0], [1, 2]),
        // Tricks count first.
        (6, 4, true, Five, [3, 4], [3, 5]),
        // One point short of the game, a side scores no honours.
        (6, 3, true, Five, [4, 0], [4, 1]),
        (6, 3, true, Seven, [4, 0], [6, 1]),
        (6, 3, true, Seven, [6, 0], [6, 1]),
    ] {
        let score = HandScore::new(&hand_with(tricks, held), Rules { target, honours }, before);
        assert_eq!(score.totals, after, "{tricks} tricks and {held} honours at {before:?}");
    }
}

#[test]
fn the_deal_passes_left_until_one_side_reaches_the_target() {
    for (seed, target) in (0..40).zip([Target::Five, Target::Seven].into_iter().cycle()) {
        let rules = Rules { target, honours: seed % 4 < 2 };
        let mut game = Game::new(rules, Deal::shuffled(Seat::East, seed));
        for hand in 0.. {
            assert_eq!(game.current().deal().dealer(), Seat::East.after(hand));
            assert_eq!(game.deal_next(0), Err(Illegal::Game));
            *game.current_mut() = club_plays(game.current().clone(), 52);
            game.set_rules(Rules::default());
            if game.deal_next(seed * 100 + hand as u64).is_err() {
                break;
            }
        }
        let (winner, totals) = (game.winner().unwrap(), game.totals());
        assert!(totals[winner as usize] >= target.points());
        assert!(totals[winner.other() as usize] < target.points());
        assert_eq!(game.rules(), rules);
    }
}
