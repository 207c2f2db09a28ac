//! Who wins, who ties, and who sees what.

use veranda::games::{
    room::{FaultCode, Placing::*},
    wordle::{
        Host, Rounds, Rules,
        rooms::{Action, Clock, Mode, Move, Settings, Status::*},
    },
};

use super::table::{Table, mode};

fn timed(mode: Mode) -> Settings {
    Settings { mode, clock: Some(Clock::PRESETS[0]), ..Settings::default() }
}

fn set(table: &mut Table, member: usize, word: &str) -> Result<(), FaultCode> {
    table.act(member, Action::Move(Move::SetWord(word.into())))
}

#[test]
fn fewest_guesses_wins_a_race_however_slowly() {
    let mut table = Table::playing(2, mode(Mode::Race), "PORCH");
    table.play(0, "CRANE SLOTH PORCH");
    assert_eq!(table.placings(), []);
    table.wait(3600);
    table.play(1, "TORCH PORCH");
    assert_eq!((table.placings(), table.points()), (vec![Lost, Won], vec![0, 2]));
    assert_eq!(table.view(0).headline(), "Bob wins in 2 guesses");
}

#[test]
fn equal_fewest_tie_and_the_score_runs_on() {
    let mut table = Table::playing(3, mode(Mode::Race), "PORCH");
    for (member, words) in ["PORCH", "CRANE PORCH", "PORCH"].into_iter().enumerate() {
        table.play(member, words);
    }
    assert_eq!(table.placings(), [Tied, Lost, Tied]);
    assert_eq!(table.view(1).headline(), "Ann and Cy tie in 1 guess");

    assert_eq!(table.act(0, Action::Start), Ok(()));
    table.play(0, "PORCH");
    (1..3).for_each(|member| assert_eq!(table.act(member, Action::Move(Move::GiveUp)), Ok(())));
    table.wait(5);
    assert_eq!(table.points(), [3, 0, 1]);
}

#[test]
fn everyone_loses_when_nobody_finds_the_word() {
    let rules = Rules { rounds: Rounds::try_from(Some(1)).unwrap(), ..Rules::default() };
    let mut table = Table::playing(2, Settings { rules, ..Settings::default() }, "PORCH");
    table.play(0, "CRANE");
    assert_eq!(table.guess(0, "PORCH"), Err(FaultCode::GameOver));
    assert!(!table.shows(0, "PORCH"), "the first to lose could tell the others");
    table.play(1, "SLOTH");
    assert_eq!((table.placings(), table.points()), (vec![Lost, Lost], vec![0, 0]));
    assert!(table.shows(0, "PORCH"));
}

#[test]
fn racers_and_watchers_see_marks_but_no_letters_until_the_end() {
    let mut table = Table::playing(2, mode(Mode::Race), "PORCH");
    table.enter(2).unwrap();
    table.play(0, "TORCH PORCH");
    for other in [1, 2] {
        assert_eq!(table.game(other).lanes[0].marks[0].to_string(), "_OOOO");
        assert!(!table.shows(other, "ORCH"));
    }
    table.play(1, "PORCH");
    assert!(table.shows(1, "TORCH") && table.shows(2, "TORCH"));
}

#[test]
fn a_duel_passes_each_checked_word_to_the_next_player() {
    let mut table = Table::playing(3, mode(Mode::Duel), "PORCH");
    assert_eq!(set(&mut table, 0, "QQQQQ"), Err(FaultCode::NotInList));
    assert_eq!(set(&mut table, 0, "CAT"), Err(FaultCode::BadWord));
    assert_eq!(set(&mut table, 0, "apple"), Ok(()));
    assert_eq!(set(&mut table, 0, "GRAPE"), Err(FaultCode::OutOfTurn));
    assert_eq!(table.guess(0, "CRANE"), Err(FaultCode::OutOfTurn));
    assert_eq!((set(&mut table, 1, "BERRY"), set(&mut table, 2, "LEMON")), (Ok(()), Ok(())));

    let seen = |member| ["APPLE", "BERRY", "LEMON"].map(|word| table.shows(member, word));
    assert_eq!(
        [0, 1, 2].map(seen),
        [[true, false, false], [false, true, false], [false, false, true]]
    );
    table.play(0, "CRANE LEMON");
    table.play(1, "APPLE");
    table.play(2, "CRANE BERRY");
    assert_eq!(table.placings(), [Lost, Won, Lost]);
}

#[test]
fn a_word_that_is_not_set_in_time_is_drawn() {
    let mut table = Table::playing(2, timed(Mode::Duel), "PORCH");
    assert_eq!(set(&mut table, 0, "APPLE"), Ok(()));
    table.wait(30);
    assert_eq!(table.statuses(0), [Guessing, Guessing]);
    assert_eq!(table.game(0).players[0].seconds_left, Some(30));
    table.play(0, "PORCH");
    assert_eq!(table.statuses(0), [Solved, Guessing]);
}

#[test]
fn together_takes_turns_against_a_cheating_host() {
    let settings = Settings { host: Host::Cheating, ..mode(Mode::Together) };
    let list = "HELLO WORLD QUITE FANCY FRESH PANIC CRAZY BUGGY SCARE";
    let mut table = Table::playing(2, settings, list);
    assert_eq!(table.guess(1, "BUGGY"), Err(FaultCode::OutOfTurn));
    assert_eq!(table.guess(0, "QQQQQ"), Err(FaultCode::NotInList));
    for (member, word) in [(0, "BUGGY"), (1, "SCARE"), (0, "WORLD")] {
        table.play(member, word);
    }
    let marks: Vec<_> = table.game(1).lanes[0].marks.iter().map(ToString::to_string).collect();
    assert_eq!(marks, ["_____", "___?_", "OOOOO"]);
    assert_eq!(table.placings(), [Won, Won]);

    assert_eq!(table.act(0, Action::Start), Ok(()));
    assert_eq!(table.statuses(0), [Waiting, Guessing], "the first turn moves on");
}

#[test]
fn a_staller_loses_a_race_on_the_clock() {
    let mut table = Table::playing(2, timed(Mode::Race), "PORCH");
    table.wait(29);
    table.play(0, "CRANE");
    assert_eq!(table.guess(1, "QQQQQ"), Err(FaultCode::NotInList));
    table.wait(1);
    assert_eq!(table.statuses(0), [Guessing, OutOfTime]);
    table.play(0, "PORCH");
    assert_eq!(table.placings(), [Won, Lost]);
}

#[test]
fn a_staller_in_together_loses_a_turn_and_then_their_place() {
    let mut table = Table::playing(2, timed(Mode::Together), "PORCH");
    table.wait(30);
    table.play(1, "CRANE");
    assert_eq!(table.statuses(0), [Guessing, Waiting]);
    table.wait(30);
    table.play(1, "SLOTH PORCH");
    assert_eq!(table.statuses(0), [OutOfTime, Solved]);
    assert_eq!(table.placings(), [Lost, Won]);
}

#[test]
fn on_a_shared_board_everyone_sees_the_clock() {
    let mut table = Table::playing(3, timed(Mode::Together), "PORCH");
    table.wait(12);
    assert_eq!([0, 1, 2].map(|member| table.view(member).clock()), [Some(18); 3]);
}

#[test]
fn a_standing_is_the_result_if_nobody_moved_again() {
    let mut table = Table::playing(3, mode(Mode::Race), "PORCH");
    let standings =
        |table: &Table| [0, 1, 2].map(|member| table.view(member).you.standing.map(|it| it.1));
    table.play(0, "CRANE PORCH");
    assert_eq!(standings(&table), [Won, Lost, Lost].map(Some));
    table.play(1, "CRANE PORCH");
    assert_eq!(standings(&table), [Tied, Tied, Lost].map(Some));
    table.play(2, "PORCH");
    assert_eq!((standings(&table), table.view(0).you.results), ([None; 3], vec![(1, Lost)]));
}
