use serde_json::{Value, json};
use veranda::games::{
    common::Date,
    wordle::{
        player::{Category, Games, OwnLists, Played, Slot, Stats, Tally},
        protocol::{Game, Puzzle},
    },
};

use crate::{
    referee::{Desk, cynic, guess},
    word, words,
};

fn date(text: &str) -> Date {
    text.parse().expect("a date")
}

fn game(reply: &Value) -> Game {
    serde_json::from_value(reply["game"].clone()).unwrap_or_else(|_| panic!("{reply}"))
}

/// What the page does with each of a referee's reports.
#[derive(Default)]
struct Browser {
    games: Games,
    stats: Stats,
}

impl Browser {
    fn play(&mut self, today: &str, puzzle: Value, actions: &[Value]) -> Played {
        let mut desk = Desk::personal();
        let mut reply = desk.start(puzzle.clone());
        let puzzle: Puzzle = serde_json::from_value(puzzle).expect("a puzzle");
        let slot = Played::new(puzzle.clone(), game(&reply), None, date(today)).slot;
        self.games.put(Played::new(puzzle, game(&reply), None, date(today)));
        for action in actions {
            if action == "hint" {
                self.games.mark_hinted(&slot);
                continue;
            }
            reply = desk.play(&reply, action.clone());
            // Each report comes twice, as it may from two tabs.
            for _ in 0..2 {
                if let Some((before, after)) = self.games.advance(&slot, game(&reply)) {
                    self.stats.record(&before, &after);
                }
            }
        }
        self.games.get(&slot).expect("the game is kept").clone()
    }

    /// Plays the daily word of `day`, beginning on `today`.
    fn daily(&mut self, today: &str, day: &str, wins: bool) -> Played {
        let puzzle = json!({ "daily": { "date": day } });
        let lost = Self::default().play(today, puzzle.clone(), &[json!("resign")]);
        let answer = lost.game.board.outcome.expect("it is over").answer;
        self.play(today, puzzle, &[if wins { guess(answer.as_str()) } else { json!("resign") }])
    }

    fn streaks(&self, today: &str) -> (u32, u32) {
        let tally = self.stats.tally(Category::DAILY, date(today));
        (tally.streak, tally.longest_streak)
    }
}

#[test]
fn the_daily_streak_counts_days_won_on_the_day() {
    let mut browser = Browser::default();
    for day in ["2026-12-30", "2026-12-31", "2027-01-01"] {
        browser.daily(day, day, true);
    }
    assert_eq!(browser.streaks("2027-01-02"), (3, 3));
    assert_eq!(browser.streaks("2027-01-03"), (0, 3));

    browser.daily("2027-01-03", "2027-01-02", true);
    browser.daily("2027-01-03", "2027-01-03", true);
    assert_eq!(browser.streaks("2027-01-03"), (1, 3));
    browser.daily("2027-01-04", "2027-01-04", false);
    assert_eq!(browser.streaks("2027-01-04"), (0, 3));

    browser.daily("2027-01-04", "2027-01-04", true);
    let tally = browser.stats.tally(Category::DAILY, date("2027-01-04"));
    assert_eq!((tally.played, tally.won(), tally.streak), (6, 5, 0), "a replay does not count");
}

#[test]
fn each_mode_keeps_its_own_record_and_only_unaided_wins_are_best_scores() {
    let (mut browser, day) = (Browser::default(), "2027-01-01");
    let mut play = |host, actions: &[Value]| browser.play(day, cynic(host), actions).category();
    let (wrong, right) = (guess("CANDY"), guess("CYNIC"));
    let cheating = play("cheating", &[wrong.clone(), wrong.clone(), right.clone()]);
    play("cheating", &[wrong.clone(), right.clone()]);
    play("cheating", &[wrong.clone(), json!("undo"), right.clone()]);
    play("cheating", &[json!("resign")]);
    play("cheating", &[json!("hint"), right.clone()]);
    let mystery = play("mystery", &[right, json!({ "accuse": true })]);

    let Tally { played, wins, streak, longest_streak, hinted, best, .. } =
        browser.stats.tally(cheating, date(day));
    assert_eq!((played, wins, streak, longest_streak, hinted), (5, vec![2, 1, 1], 1, 3, 1));
    assert_eq!(Vec::from_iter(best.iter().map(|best| best.guesses)), [2, 3]);
    let tally = browser.stats.tally(mystery, date(day));
    assert_eq!((tally.played, tally.calls), (1, 1));
}

#[test]
fn shared_text_names_the_game_and_its_help_but_no_letter() {
    let mut browser = Browser::default();
    let daily = browser.daily("2026-02-01", "2026-02-01", true);
    assert_eq!(daily.share_text(), "Five Letters No. 32 1/6\n🟪🟪🟪🟪🟪");

    let mut puzzle = cynic("honest");
    puzzle["random"]["rules"] = json!({ "rounds": null, "strictness": "hard" });
    let lost =
        browser.play("2026-02-01", puzzle, &[guess("CANDY"), json!("hint"), json!("resign")]);
    let text = "Five Letters (Honest host, own list) X/∞, hard, with hints\n🟪▫️🟪▫️🟠";
    assert_eq!(lost.share_text(), text);
}

#[test]
fn old_finished_boards_make_room_before_a_game_under_way() {
    let mut browser = Browser::default();
    browser.play("2027-01-01", cynic("honest"), &[guess("CANDY")]);
    let days = (0..120).map(|day| date("2026-01-01").plus_days(day).to_string());
    days.for_each(|day| drop(browser.daily(&day, &day, false)));
    assert!(browser.games.get(&Slot::Unlimited).is_some());
    assert!(browser.games.get(&Slot::Daily(date("2026-01-01"))).is_none());
    assert!(browser.stats.day(date("2026-01-01")).is_some());
}

#[test]
fn own_lists_take_their_files_names_and_are_not_kept_twice() {
    let mut lists = OwnLists::default();
    let ids = ["CANDY", "CYNIC", "CANDY"].map(|list| lists.add("class.4.txt", words(list)));
    assert_eq!(ids, [Ok(1), Ok(2), Ok(1)]);
    assert_eq!(
        Vec::from_iter(lists.all().iter().map(|list| list.title())),
        ["class.4", "class.4 2"]
    );
    let refusal = lists.add("all", vec![word("CANDY"); 20_001]).unwrap_err();
    assert_eq!(refusal.to_string(), "The list has 20,001 words, and a game takes at most 20,000.");
}
