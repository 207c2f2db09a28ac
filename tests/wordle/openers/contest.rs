use veranda::games::{
    common::{
        Id,
        job::{Status, WorkerError},
        stored,
    },
    wordle::{
        Language, Word,
        coach::engine::Cost,
        openers::{Guesses, Opener, Proofs, Question, Subject, mean},
    },
};

use super::team::{Team, question, top_ten};
use crate::{common::released, word, words};

/// Every `step`th word of a built-in list.
fn sample(list: &str, step: usize) -> Vec<Word> {
    list.lines().step_by(step).map(word).collect()
}

/// It has shares after the heats.
fn small() -> Question {
    question(&sample(crate::answers_text(5), 50), &sample(crate::guesses_text(5), 15), false)
}

/// These are large enough for surveys, which the proof of one opener makes no use of.
#[test]
fn the_top_ten_are_the_best_of_the_openers_proved_one_by_one() {
    let (answers, guesses) =
        (sample(crate::answers_text(5), 12), sample(crate::guesses_text(5), 40));
    for hard in [false, true] {
        let question = question(&answers, &guesses, hard);
        let (leaders, start) = (top_ten(&question, 2), question.start([&[], &[]]));
        let limit = Cost::new(0, leaders[9].total as usize + 1);
        let rank = |&word: &Word| {
            let total = start.cost_after(word, limit, &mut |_, _| {})?.guesses();
            Some((total, !answers.contains(&word), word))
        };
        let mut ranks: Vec<_> = answers.iter().chain(&guesses).filter_map(rank).collect();
        ranks.sort();
        ranks.dedup();
        let found: Vec<_> = leaders.iter().map(|it| (it.total, !it.is_answer, it.word)).collect();
        assert_eq!(found, ranks[..10], "hard: {hard}");
    }
}

#[test]
fn the_number_of_workers_changes_nothing() {
    let alone = Team::start(&small(), 1, None).finish();
    for workers in [2, 5, 40] {
        assert_eq!(Team::start(&small(), workers, None).finish(), alone);
    }
}

#[test]
fn every_worker_has_work_but_large_shares_wait_for_the_heats() {
    let mut team = Team::start(&small(), 3, None);
    assert_eq!((team.busy(), team.work(1), team.busy()), (vec![0], 1, vec![0, 1, 2]));
    assert_eq!((team.work(15), team.busy()), (15, vec![0]));
    assert_eq!((team.work(1), team.busy()), (1, vec![0, 1, 2]));
}

#[test]
fn a_contest_that_was_stopped_carries_on_without_repeating_work() {
    let mut whole = Team::start(&small(), 1, None);
    let requests = whole.work(usize::MAX);
    let whole = whole.finish();
    for is_lost in [false, true] {
        let mut team = Team::start(&small(), 3, None);
        team.work(9);
        if is_lost {
            team.contest.receive(1, Err(WorkerError));
        }
        team.contest.cancel();
        let status = if is_lost { Status::Lost } else { Status::Cancelled };
        assert_eq!((team.contest.status(), team.busy()), (&status, vec![]));

        let mut again = Team::start(&small(), 2, team.contest.standings().cloned());
        // Only the plan is asked for twice.
        assert_eq!(again.work(usize::MAX), requests - 8);
        assert_eq!(again.finish(), whole);
    }
}

#[test]
fn standings_for_other_lists_are_not_carried_on() {
    let other = question(&words("CRANE CRATE TRACE"), &[], false);
    let earlier = Team::start(&other, 1, None).finish();
    let changed = question(&words("CRANE CRATE BRACE"), &[], false);
    assert_eq!(
        Team::start(&changed, 1, Some(earlier)).finish(),
        Team::start(&changed, 1, None).finish()
    );
}

#[test]
fn an_idle_worker_that_dies_costs_nothing() {
    let mut team = Team::start(&small(), 2, None);
    assert!(team.contest.receive(1, Err(WorkerError)).is_none());
    assert!(team.finish().is_final());
}

#[test]
fn a_list_that_no_opener_always_wins_has_no_leaders() {
    let trap = words("BATCH CATCH HATCH LATCH MATCH PATCH WATCH");
    assert_eq!(top_ten(&question(&trap, &[], false), 2), []);
    let blimp = Opener { word: word("BLIMP"), total: 17, is_answer: false };
    assert_eq!(top_ten(&question(&trap, &words("BLIMP"), true), 2), [blimp]);
}

#[test]
fn a_list_that_cannot_be_searched_is_refused_with_the_reason() {
    let many = &sample(crate::guesses_text(5), 1)[..8000];
    for (answers, why) in [
        (many, "it has 8,000 answers, and with 8,000 allowed guesses the limit is 6,291"),
        (&words("CATS DOGS"), "no five-letter words"),
    ] {
        let mut team = Team::start(&question(answers, &[], false), 2, None);
        assert_eq!(team.work(usize::MAX), 1);
        assert!(matches!(team.contest.status(), Status::Refused(text) if text.contains(why)));
    }
}

#[test]
fn proofs_are_kept_for_each_list_and_a_slower_tab_takes_nothing_away() {
    let mut slower = Team::start(&small(), 1, None);
    slower.work(3);
    let (begun, done) = (slower.contest.standings().unwrap().clone(), slower.finish());
    let (normal, hard) = (Subject::default(), Subject { hard: true, ..Subject::default() });
    let mut proofs = Proofs::default();
    for (subject, standings) in
        [(&normal, &begun), (&normal, &done), (&normal, &begun), (&hard, &begun)]
    {
        proofs.keep(subject, standings);
    }
    assert_eq!((proofs.get(&normal), proofs.get(&hard)), (Some(&done), Some(&begun)));

    for seed in 0..99 {
        proofs.keep(&Subject { answers: Some(Id::own(seed)), ..Subject::default() }, &done);
    }
    assert_eq!((proofs.get(&normal), proofs.get(&hard)), (None, Some(&begun)));
}

#[test]
fn version_1_of_the_proofs_opens() {
    let proofs: Proofs =
        stored::read(&released::fixture("wordle", "wordle.openers.v1.json")).unwrap();
    let begun = proofs.get(&Subject::default()).unwrap();
    assert_eq!((begun.percent(), begun.is_final()), (50, false));
    let id = |text: &str| text.parse::<Id>().unwrap();
    let (answers, guesses) = (Some(id("of-fcd573240d0dd7b4")), Guesses::List(id("of-1")));
    let done =
        proofs.get(&Subject { language: Language::ENGLISH, answers, guesses, hard: true }).unwrap();
    assert_eq!(done.leaders.all()[0], Opener { word: word("CYNIC"), total: 5, is_answer: true });
    assert!(done.is_final());
}

#[test]
fn a_mean_is_rounded_to_four_places() {
    assert_eq!([mean(7920, 2315), mean(5, 3), mean(4, 2)], ["3.4212", "1.6667", "2.0000"]);
}
