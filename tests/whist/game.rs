use veranda::games::{
    cards::Rank,
    whist::{Deal, Game, HandScore, Illegal, Play, Rules, Seat, Sheet, Side, Target},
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
        let score = HandScore::new(
            &hand_with(tricks, held),
            Rules { target, honours, rubber: false },
            before,
        );
        assert_eq!(score.totals, after, "{tricks} tricks and {held} honours at {before:?}");
    }
}

#[test]
fn the_deal_passes_left_until_one_side_reaches_the_target() {
    for (seed, target) in (0..40).zip([Target::Five, Target::Seven].into_iter().cycle()) {
        let rules = Rules { target, honours: seed % 4 < 2, rubber: false };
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
        let (winner, totals) = (game.winner().unwrap(), game.sheet().latest().totals());
        assert!(totals[winner as usize] >= target.points());
        assert!(totals[winner.other() as usize] < target.points());
        assert_eq!(game.rules(), rules);
    }
}

#[test]
fn two_games_win_a_rubber_whose_size_is_the_worth_of_its_games() {
    let hands = [2, 4, 6, 7, 8, 9, 11].map(|tricks| (tricks, hand_with(tricks, 2)));
    let hand = |tricks: &u8| &hands.iter().find(|hand| hand.0 == *tricks).unwrap().1;
    for (tricks, games, points) in [
        (&[11][..], [1, 0], None),
        // Two trebles. The point over in the first game does not carry to the second.
        (&[9, 9, 11], [2, 0], Some(8)),
        (&[9, 9, 9, 7], [1, 0], None),
        // A double and a single.
        (&[6, 11, 4, 11], [2, 0], Some(5)),
        // Two singles against a treble.
        (&[11, 9, 2, 9, 2], [1, 2], Some(1)),
    ] {
        let sheet = Sheet::of(Rules::RUBBER, tricks.iter().map(hand), false);
        assert_eq!((sheet.games_won(), sheet.rubber_points()), (games, points), "{tricks:?}");
        assert_eq!(sheet.winner().is_some(), points.is_some());
    }
    let dealt_again = Sheet::of(Rules::RUBBER, [hand(&11)].into_iter(), true);
    assert_eq!((dealt_again.games.len(), dealt_again.latest().totals()), (2, [0, 0]));
    assert_eq!(dealt_again.leader(), Some(Side::NorthSouth));
}
