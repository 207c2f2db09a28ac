use proptest::prelude::*;
use veranda::games::{
    circle::{Circle, Contest, Event, HeadToHead, Period, PersonId, Review, Span, next_daily},
    common::{Date, Id, Outcome, shelf::Shelf},
    saves,
    wordle::{
        Language,
        circle::is_for_the_coach,
        player::{Category, Score, Stats},
    },
    words,
};

use crate::{
    common::{
        seeded,
        shelf::{empty, now},
    },
    family::{Browser, WORD, deal, march, today, word, word_in},
};

/// The guesses of each day from Monday, with 7 for a loss and 0 for none.
const WEEK: [(&str, [usize; 7]); 3] = [
    ("Ann", [3, 4, 2, 7, 4, 4, 3]),
    ("Bob", [4, 4, 0, 3, 6, 1, 0]),
    ("Zoë", [0, 0, 5, 5, 0, 7, 7]),
];

const TABLE: [&str; 3] = ["Ann 29 6/7 3.9 3 0", "Bob 22 5/5 3.6 3 1", "Zoë 8 2/4 6.0 0 1"];

fn family() -> (Vec<Browser>, Vec<String>) {
    let (mut browsers, mut links) = (Vec::new(), Vec::new());
    for (name, days) in WEEK {
        let browser = Browser::of(name);
        let played = (2..).zip(days).filter(|it| it.1 > 0);
        links.extend(played.map(|(day, guesses)| browser.finish(&word(day, guesses))));
        browsers.push(browser);
    }
    (browsers, links)
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn links_in_any_order_and_with_repeats_give_one_table(order in Just(Vec::from_iter(0..32_usize)).prop_shuffle()) {
        let (browsers, links) = family();
        for (turn, browser) in browsers.iter().enumerate() {
            for some in order.chunks(turn * 4 + 1) {
                browser.paste(&String::from_iter(some.iter().map(|at| format!("[9:41] Look! {}.\n", links[at % links.len()]))));
            }
            prop_assert_eq!(browser.week(WORD), TABLE);
        }
    }
}

#[test]
fn one_link_catches_a_newcomer_up_on_a_week_of_all_three_puzzles() {
    let (browsers, mut links) = family();
    for (browser, day) in browsers.iter().flat_map(|it| (2..=8).map(move |day| (it, march(day)))) {
        links.push(browser.finish(&deal(day)));
        links.push(browser.finish(&words::circle::scored(day, 250, 1).unwrap()));
    }
    browsers[0].paste(&links.join(" "));
    let ((link, first), newcomer) = (browsers[0].share_the_circle(), Browser::of("Di"));
    assert!(link.len() <= 2000 && first == march(2), "{} from {first}", link.len());
    assert_eq!(newcomer.paste(&link), "Added 58 results from Ann, Bob and Zoë.");
    assert_eq!(newcomer.paste(&link), "Your circle already has those results.");
    for contest in [WORD, Contest::Search, Contest::Deal] {
        assert_eq!(newcomer.week(contest), browsers[0].week(contest));
    }
    assert_eq!(newcomer.week(Contest::Search)[0], "Ann 28 0/7 4:10 0 0");
}

#[test]
fn a_large_circle_passes_on_the_days_that_fit_a_chat() {
    let links = (0..20)
        .map(|n| Browser::of(&format!("Cousin {n}")))
        .flat_map(|it| Vec::from_iter((2..=8).map(|day| it.finish(&word(day, 4)))));
    let browser = Browser::of("Ann");
    browser.paste(&Vec::from_iter(links).join(" "));
    let (link, first) = browser.share_the_circle();
    assert!((1400..=2000).contains(&link.len()) && first > march(2), "{} from {first}", link.len());
}

#[test]
fn head_to_head_counts_the_days_that_both_played() {
    let (browsers, links) = family();
    browsers[0].paste(&links.join(" "));
    let table = browsers[0].table(WORD, Span::Month);
    assert_eq!(
        table.yours().unwrap().against(&table.0[1]),
        HeadToHead { ahead: 2, level: 1, behind: 2 }
    );
}

#[test]
fn skill_and_luck_are_the_means_of_the_games_reviewed() {
    let browser = Browser::of("Ann");
    let reviews = [(2, Some(90), Some(10)), (3, Some(71), None)].map(|(day, skill, luck)| {
        browser.finish(&word(day, 3));
        Event::review(&word(day, 3).entry, Review { skill, luck })
    });
    browser.finish(&word(4, 3));
    Circle::add_events(&browser.0, &reviews, now());
    assert_eq!(
        browser.table(WORD, Span::Week).0[0].review,
        Review { skill: Some(80), luck: Some(10) }
    );
}

#[test]
fn the_coach_leaves_out_a_word_that_had_hints_or_was_given_up() {
    let mut given_up = word(8, 7);
    given_up.entry.moves.truncate(2);
    let hinted = word_in(Language::ENGLISH, today(), 3, true);
    assert_eq!(
        [word(8, 3), word(8, 7), given_up, hinted].map(|it| is_for_the_coach(&it)),
        [true, true, false, false]
    );
}

#[test]
fn points_are_as_the_page_states() {
    let word = |guesses, hinted| word_in(Language::ENGLISH, today(), guesses, hinted).score.points;
    assert_eq!(
        [word(1, false), word(6, false), word(7, false), word(3, true), word(6, true)],
        [7, 2, 1, 3, 1]
    );
    let search =
        |seconds, hints| words::circle::scored(today(), seconds, hints).unwrap().score.points;
    assert_eq!([search(119, 0), search(120, 0), search(300, 2), search(9000, 0)], [7, 6, 3, 1]);
    for score in (2..=8).map(|day| deal(march(day)).score) {
        assert_eq!(
            (i32::from(score.points), score.won),
            ((4 + score.figure).clamp(1, 7), score.figure >= 0)
        );
    }
}

#[test]
fn weeks_start_on_monday_and_months_on_the_first() {
    let ends = |span, date: &str| {
        let period = Period { span, date: date.parse().unwrap() };
        format!("{} {}", period.first(), period.last())
    };
    assert_eq!(ends(Span::Week, "2027-01-03"), "2026-12-28 2027-01-03");
    assert_eq!(ends(Span::Month, "2028-02-01"), "2028-02-01 2028-02-29");
}

#[test]
fn a_backup_merges_two_circles() {
    let (browsers, _) = family();
    let backup =
        saves::import(&saves::export(browsers[1].0.storage().contents(), today())).unwrap();
    let mut contents = browsers[0].0.storage().contents();
    for change in saves::merge(&contents, backup.contents) {
        contents.extend(change.after.map(|text| (change.key, text)));
    }
    assert_eq!(Browser(Shelf::in_memory(contents)).week(WORD), TABLE[..2]);
}

#[test]
fn the_earliest_days_make_way_beyond_the_limit() {
    let shelf = empty();
    let result = |n: u32| words::circle::scored(march(1).plus_days(n as i32 / 10), 60, 0).unwrap();
    let events = Vec::from_iter(
        (0..Circle::MOST_RESULTS as u32 + 5).map(|n| Event::Result(PersonId(n), result(n))),
    );
    Circle::add_events(&shelf, &events, now());
    let is_kept = |event: &Event| shelf.has_counted("circle.results", event.outcome().id());
    assert_eq!(events.iter().position(is_kept), Some(10));
    assert!(events[10..].iter().all(is_kept));
}

#[test]
fn finishing_one_daily_offers_the_next() {
    let (shelf, day) = (empty(), Date::new(2026, 5, 5).unwrap());
    assert_eq!(next_daily(&shelf, day).unwrap().1, "#/wordle");
    let score = Score::new(Category::daily(Language::ENGLISH), day);
    shelf.count(&Outcome::new::<Stats>(Id::daily_edition(day, "fr"), &score), now());
    assert_eq!(next_daily(&shelf, day).unwrap().1, "#/words/today");
}
