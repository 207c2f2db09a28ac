use std::rc::Rc;

use serde_json::{Value, json};
use veranda::games::{
    common::{Date, Game as _, Id, ListLink, shelf::Shelf},
    wordle::{
        Host, Language, Strictness,
        player::{
            Category, ListRound, Opening, OwnLists, Played, Settings, Slot, Stats, Tally, Update,
        },
        protocol::{Game, Puzzle},
    },
};

use crate::{
    common::shelf::{self, now},
    referee::{Desk, cynic, guess},
    words,
};

fn date(text: &str) -> Date {
    text.parse().expect("a date")
}

fn game(reply: &Value) -> Game {
    serde_json::from_value(reply["game"].clone()).unwrap_or_else(|_| panic!("{reply}"))
}

/// What the page does with each of a referee's reports.
pub struct Browser {
    pub shelf: Shelf,
    pub desk: Desk,
}

impl Default for Browser {
    fn default() -> Self {
        Self { shelf: shelf::empty(), desk: Desk::personal() }
    }
}

impl Browser {
    pub fn play(&mut self, today: &str, puzzle: Value, actions: &[Value]) -> Played {
        let mut reply = self.desk.start(puzzle.clone());
        let puzzle: Puzzle = serde_json::from_value(puzzle).expect("a puzzle");
        let new = Played::new(puzzle, game(&reply), None, date(today));
        let id = new.slot.id().unwrap_or_else(|| Id::own(now().seed));
        self.shelf.look_at(&id, new);
        let update = |update| self.shelf.apply::<Played>(&id, update, now()).expect("no refusal");
        for action in actions {
            if action == "hint" {
                update(Update::Hinted);
                continue;
            }
            reply = self.desk.play(&reply, action.clone());
            // Each report comes twice, as it may from two tabs.
            (0..2).for_each(|_| _ = update(Update::Report(game(&reply))));
        }
        Played::clone(&self.shelf.game(&id).expect("the game is kept"))
    }

    fn stats(&self) -> Rc<Stats> {
        self.shelf.record()
    }

    fn has_board(&self, day: &str) -> bool {
        self.shelf.game::<Played>(&Id::daily(date(day))).is_some()
    }

    /// Plays the daily word of `day`, beginning on `today`.
    fn daily(&mut self, today: &str, day: &str, wins: bool) -> Played {
        let puzzle = json!({ "daily": { "date": day } });
        let lost = Self::default().play(today, puzzle.clone(), &[json!("resign")]);
        let answer = lost.game.board.outcome.expect("it is over").answer;
        self.play(today, puzzle, &[if wins { guess(&answer.to_string()) } else { json!("resign") }])
    }

    fn streaks(&self, today: &str) -> (u32, u32) {
        let tally = self.stats().tally(Category::daily(Language::ENGLISH), date(today));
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
    let tally = browser.stats().tally(Category::daily(Language::ENGLISH), date("2027-01-04"));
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
        browser.stats().tally(cheating, date(day));
    assert_eq!((played, wins, streak, longest_streak, hinted), (5, vec![2, 1, 1], 1, 3, 1));
    assert_eq!(Vec::from_iter(best.iter().map(|best| best.guesses)), [2, 3]);
    let tally = browser.stats().tally(mystery, date(day));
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
    assert!(browser.shelf.current::<Played>().is_some());
    assert_eq!(
        [1, 20, 21].map(|day| browser.has_board(&format!("2026-01-{day}"))),
        [false, false, true]
    );
    assert!(browser.stats().day(date("2026-01-01").into()).is_some());
}

#[test]
fn looking_at_the_archive_and_playing_other_games_cost_no_daily_board() {
    let mut browser = Browser::default();
    browser.daily("2026-12-25", "2026-12-25", true);
    for day in (0..101).map(|day| date("2026-01-01").plus_days(day).to_string()) {
        browser.play("2026-12-25", json!({ "daily": { "date": day } }), &[]);
        browser.play("2026-12-25", cynic("honest"), &[guess("CYNIC")]);
    }
    assert!(browser.has_board("2026-12-25") && !browser.has_board("2026-01-01"));
    assert_eq!(shelf::games::<Played>(&browser.shelf).len(), 101);
}

#[test]
fn only_an_untouched_game_is_replaced_and_one_under_way_only_gets_easier() {
    let (mut browser, today) = (Browser::default(), "2027-01-01");
    let mut hard = Settings::default();
    hard.rules.strictness = Strictness::Hard;
    let with = |change: fn(&mut Settings)| {
        let mut settings = hard.clone();
        change(&mut settings);
        settings.puzzle(&Slot::Unlimited, None)
    };
    let [same, cheat, easier, harder] = [
        with(|_| ()),
        with(|it| it.host = Host::Cheating),
        with(|it| it.rules.strictness = Strictness::Normal),
        with(|it| it.rules.strictness = Strictness::Strict),
    ];
    let mut after = |actions: &[Value]| browser.play(today, json!(same), actions);
    let [untouched, begun, over] = [after(&[]), after(&[json!("hint")]), after(&[json!("resign")])];
    use Opening::*;
    for (wanted, server, day, expected) in [
        (&same, None, today, [Resume, Resume, Resume]),
        (&same, None, "2027-01-02", [Replace, Resume, Resume]),
        (&same, Some("http://localhost/"), today, [Replace, Resume, Resume]),
        (&cheat, None, today, [Replace, Resume, StartAnother]),
        (&easier, None, today, [Replace, Relax(Strictness::Normal), Resume]),
        (&harder, None, today, [Replace, Resume, Resume]),
    ] {
        let openings = [&untouched, &begun, &over].map(|it| it.opening(wanted, server, date(day)));
        assert_eq!(openings, expected, "{wanted:?} {server:?} {day}");
    }
}

#[test]
fn a_daily_never_starts_twice_but_another_referee_may_take_it_over() {
    let daily = |actions: &[Value]| {
        Browser::default().play("2026-03-08", json!({ "daily": { "date": "2026-03-08" } }), actions)
    };
    let begun = Played { server: Some("http://localhost/".into()), ..daily(&[guess("CRANE")]) };
    let replaced = |new: Played| begun.clone().apply(Update::Replace(new.into())).unwrap();
    assert_eq!(replaced(daily(&[])), begun);
    assert_eq!(replaced(daily(&[guess("SLOTH")])), begun);
    assert_eq!(replaced(daily(&[guess("CRANE")])).server, None);
}

#[test]
fn own_lists_take_their_files_names_and_no_id_is_used_again() {
    let shelf = shelf::empty();
    let add = |list| OwnLists::add(&shelf, "class.4.txt", words(list), now()).unwrap();
    let [candy, cynic, again] = ["CANDY", "CYNIC", "CANDY"].map(add);
    assert!(candy == again && candy != cynic);
    let lists = OwnLists::on(&shelf);
    assert_eq!(Vec::from_iter(lists.all().iter().map(|it| &it.title)), ["class.4", "class.4 2"]);
    shelf.delete(OwnLists::KIND, &cynic);
    add("PORCH");
    assert_eq!(OwnLists::on(&shelf).get(Some(&cynic)), None);
}

#[test]
fn a_word_searchs_list_is_played_once_through_with_each_word_at_its_own_length() {
    let token = crate::common::released::fixture("wordle", "list-link.txt");
    let list = ListLink::open(token.trim()).unwrap();
    let (round, mut browser) = (ListRound::new(&list, 1), Browser::default());
    assert!(round.notice.as_ref().unwrap().ends_with("letters (1): cat."));
    let mut answers = Vec::new();
    for slot in &round.slots {
        let Slot::Challenge(code) = slot else { panic!("{slot:?}") };
        let puzzle = json!({ "challenge": { "code": code } });
        let lost = Browser::default().play("2026-12-30", puzzle.clone(), &[json!("resign")]);
        let answer = lost.game.board.outcome.unwrap().answer;
        assert_eq!(
            (round.wins(&browser.shelf), lost.game.board.length),
            (answers.len(), answer.length() as u8)
        );
        browser.play("2026-12-30", puzzle, &[guess(&answer.to_string())]);
        answers.push(answer.to_string());
    }
    answers.sort();
    assert_eq!(answers, ["CREPE", "GECKO", "KITTEN", "PONY", "SEALION"]);
    assert_eq!(ListRound::new(&list, 1), round);
    assert_eq!(ListRound::new(&list, 2).wins(&browser.shelf), 0, "another round starts afresh");
}
