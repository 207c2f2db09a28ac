use veranda::games::{
    cards::Rank,
    common::Date,
    whist::{
        Deal, Game, HandScore, Illegal, Level, Occasion, Play, Player, Players, Record, Rules,
        Seat, Session, Side, Stats, Target, bots, lesson,
    },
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

fn play_on(session: &mut Session, cards: usize) {
    for _ in 0..cards {
        let Some(view) = session.play().and_then(Play::view) else { return };
        assert!(session.play_card(bots::club(&view).card));
    }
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

#[test]
fn undo_returns_to_a_persons_last_turn_until_the_hand_is_scored() {
    let (mut session, players) = (Session::default(), Players::default());
    session.open_lesson();
    play_on(&mut session, 3);
    assert!(!session.can_undo(players));
    play_on(&mut session, 1);
    let before = session.clone();
    play_on(&mut session, 3);
    session.undo(players);
    assert_eq!(session, before);
    play_on(&mut session, 52);
    session.undo(players);
    assert!(session.score().is_some());
}

#[test]
fn single_hands_leave_the_game_and_each_other_alone() {
    let (mut session, today) = (Session::default(), Date::new(2027, 3, 1).unwrap());
    let cards_down = |session: &Session| session.play().unwrap().table().cards().len();
    session.new_game(Rules::default(), 1);
    play_on(&mut session, 5);
    session.open_daily(today);
    play_on(&mut session, 7);
    session.practise(lesson::deal());
    play_on(&mut session, 52);
    session.practise(lesson::deal());
    assert_eq!((session.occasion(), cards_down(&session)), (Some(Occasion::Practice), 0));
    session.open_daily(today);
    assert_eq!(cards_down(&session), 7);
    session.open_daily(today.plus_days(1));
    assert_eq!(cards_down(&session), 0);
    session.return_to_game();
    assert_eq!((session.occasion(), cards_down(&session)), (None, 5));
}

#[test]
fn statistics_count_games_and_first_dailies_against_bots() {
    let (mut session, mut stats) = (Session::default(), Stats::default());
    let mut players = Players::default();
    players.0[Seat::West as usize] = Player::Bot(Level::Expert);
    session.new_game(Rules::default(), 1);
    for seed in 2.. {
        play_on(&mut session, 52);
        // A second tab finishes the same hand.
        (0..2).for_each(|_| stats.count(&session, players));
        if session.game_mut().unwrap().deal_next(seed).is_err() {
            break;
        }
    }
    let game = session.game().unwrap();
    let tricks: Vec<u32> = game.sheet().iter().map(|(_, score)| score.tricks[0].into()).collect();
    let expected = Record {
        games: 1,
        games_won: (game.winner() == Some(Side::NorthSouth)).into(),
        hands: tricks.len() as u32,
        hands_won: tricks.iter().filter(|&&taken| taken > 6).count() as u32,
        tricks: tricks.iter().sum(),
    };
    assert_eq!(stats.against(Level::Expert), expected);

    let today = Date::new(2027, 3, 1).unwrap();
    for day in [today.plus_days(-1), today, today] {
        session.open_daily(day);
        play_on(&mut session, 52);
        stats.count(&session, Players::default());
    }
    assert_eq!((stats.against(Level::Club).hands, stats.streak(today).current), (2, 2));

    let counted = stats.clone();
    session.open_lesson();
    play_on(&mut session, 52);
    stats.count(&session, Players::default());
    session.return_to_game();
    stats.count(&session, Players([Player::Person; 4]));
    assert_eq!(stats, counted);
}
