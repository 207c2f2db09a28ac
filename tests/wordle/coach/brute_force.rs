//! The engine against searches that have no bounds and know only the game's own rules.

use std::collections::{BTreeMap, HashMap};

use proptest::{collection::btree_set, prelude::*, sample::select};
use veranda::games::wordle::{
    Host, Marks, Row, Rules, Strictness, Word,
    coach::engine::{Cost, Position},
    groups, openers,
};

use crate::{
    common::seeded,
    openers::{
        checker,
        team::{question, top_ten},
    },
};

struct BruteForce {
    guesses: Vec<Word>,
    strictness: Strictness,
    known: HashMap<(Vec<Word>, Vec<Word>, usize), Cost>,
}

impl BruteForce {
    fn new(answers: &[Word], dictionary: &[Word], strictness: Strictness) -> Self {
        let mut guesses = [answers, dictionary].concat();
        guesses.sort();
        guesses.dedup();
        Self { guesses, strictness, known: HashMap::new() }
    }

    fn allowed(&self, rows: &[Row]) -> Vec<Word> {
        let allowed = |&guess: &Word| self.strictness.check(rows, guess).is_ok();
        self.guesses.iter().copied().filter(allowed).collect()
    }

    fn best(&mut self, words: &[Word], rows: &[Row], rounds: usize) -> Cost {
        if rounds == 0 {
            return Cost::new(words.len(), words.len());
        }
        let key = (words.to_vec(), self.allowed(rows), rounds);
        if let Some(&cost) = self.known.get(&key) {
            return cost;
        }
        let costs = key.1.iter().map(|&guess| self.after(guess, words, rows, rounds));
        let best = costs.min().expect("a candidate is always allowed");
        self.known.insert(key, best);
        best
    }

    fn after(&mut self, guess: Word, words: &[Word], rows: &[Row], rounds: usize) -> Cost {
        let mut groups: BTreeMap<Marks, Vec<Word>> = BTreeMap::new();
        for &word in words.iter().filter(|&&word| word != guess) {
            groups.entry(Marks::of(guess, word)).or_default().push(word);
        }
        let rest = groups.into_iter().map(|(marks, group)| {
            self.best(&group, &[rows, &[Row { guess, marks }]].concat(), rounds - 1)
        });
        Cost::new(0, words.len()) + rest.sum()
    }

    fn can_force(&self, host: Host, words: &[Word], rows: &[Row], guesses: usize) -> bool {
        let wins = |guess| {
            let (row, left) = reply(host, guess, words);
            row.marks.is_win() || self.can_force(host, &left, &[rows, &[row]].concat(), guesses - 1)
        };
        guesses > 0 && self.allowed(rows).into_iter().any(wins)
    }
}

fn reply(host: Host, guess: Word, words: &[Word]) -> (Row, Vec<Word>) {
    let (marks, _) = host.choose(groups(guess, words)).expect("a word is left");
    let row = Row { guess, marks };
    (row, words.iter().copied().filter(|&word| row.allows(word)).collect())
}

fn list(pattern: &'static str, size: std::ops::Range<usize>) -> impl Strategy<Value = Vec<Word>> {
    btree_set(pattern, size).prop_map(|set| set.iter().flat_map(|word| word.parse()).collect())
}

/// Few letters give repeats and large groups; a shared ending gives the traps of hard mode.
fn answers(size: std::ops::Range<usize>) -> impl Strategy<Value = Vec<Word>> {
    prop_oneof![list("[a-d]{5}", size.clone()), list("[a-l][a-d]ab[bc]", size)]
}

fn rules(rounds: u8, strictness: Strictness) -> Rules {
    Rules { rounds: Some(rounds).try_into().expect("a number of rounds"), strictness }
}

fn agrees(answers: &[Word], dictionary: &[Word], rounds: u8, strictness: Strictness) {
    let position = Position::new(answers, dictionary, rules(rounds, strictness), &[]);
    let mut brute = BruteForce::new(answers, dictionary, strictness);
    let mut costs = BTreeMap::new();
    for guess in brute.allowed(&[]) {
        let cost = brute.after(guess, answers, &[], rounds.into());
        assert_eq!(position.cost_after(guess, Cost::UNBOUNDED, &mut |_, _| {}), Some(cost));
        assert_eq!(position.cost_after(guess, cost, &mut |_, _| {}), None);
        costs.insert(guess, cost);
    }
    let mut prover = position.prover().expect("the position is small");
    for count in [1, 3] {
        let best = prover.best(count, &mut |_, _, _| {});
        assert_eq!(Some(&best[0].1), costs.values().min());
        assert!(best.is_sorted_by_key(|&(_, cost)| cost));
        assert!(best.iter().all(|(guess, cost)| costs[guess] == *cost));
        let a_candidate_is_best = answers.iter().any(|word| costs[word] == best[0].1);
        assert_eq!(answers.contains(&best[0].0), a_candidate_is_best);
    }
}

/// The ten best of the openers that tell something and never lose, and the strategy after each.
fn agrees_on_openers(answers: &[Word], dictionary: &[Word], hard: bool, workers: usize) {
    let strictness = if hard { Strictness::Hard } else { Strictness::Normal };
    let mut brute = BruteForce::new(answers, dictionary, strictness);
    let mut ranks = Vec::new();
    for guess in brute.allowed(&[]) {
        let (cost, is_answer) = (brute.after(guess, answers, &[], 6), answers.contains(&guess));
        if cost.losses() == 0 && (is_answer || groups(guess, answers).len() > 1) {
            ranks.push((cost.guesses(), !is_answer, guess));
        }
    }
    ranks.sort();
    ranks.truncate(10);
    let question = question(answers, dictionary, hard);
    let found =
        top_ten(&question, workers).into_iter().map(|it| (it.total, !it.is_answer, it.word));
    assert_eq!(found.collect::<Vec<_>>(), ranks);

    let text = |words: &[Word]| words.iter().map(Word::to_string).collect::<Vec<_>>().join(" ");
    for (total, _, opener) in ranks {
        let tree = openers::Strategy::of(&question.start([&[], &[]]), opener, &mut |_| {});
        let replayed = checker::replay(
            &tree.expect("it wins").text(),
            &text(answers),
            &text(dictionary),
            hard,
        );
        assert_eq!(replayed, Ok(total as usize));
    }
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn small_lists_have_the_best_openers_that_brute_force_finds(
        answers in answers(1..20),
        dictionary in list("[a-l]{5}", 0..8),
        hard: bool,
        workers in 1..4_usize,
    ) {
        agrees_on_openers(&answers, &dictionary, hard, workers);
    }

    #[test]
    fn small_lists_cost_what_brute_force_finds(
        answers in answers(1..16),
        dictionary in list("[a-l]{5}", 0..8),
        rounds in 1..=6_u8,
        strictness in select(&Strictness::ALL[..]),
    ) {
        agrees(&answers, &dictionary, rounds, strictness);
    }

    #[test]
    fn forced_wins_are_real_and_shortest(
        answers in answers(1..16),
        dictionary in list("[a-l]{5}", 0..6),
        host in select(&[Host::Cheating, Host::Absurdle][..]),
        strictness in select(&Strictness::ALL[..]),
    ) {
        let position = Position::new(&answers, &dictionary, rules(6, strictness), &[]);
        let quick = position.quick_win(host);
        let line = position.shorter_win(host, quick.len(), &mut |_, _| {}).unwrap_or(quick);
        let (mut left, mut rows) = (answers.clone(), Vec::new());
        for &guess in &line {
            prop_assert!(strictness.check(&rows, guess).is_ok());
            let row;
            (row, left) = reply(host, guess, &left);
            rows.push(row);
        }
        prop_assert!(rows.last().unwrap().marks.is_win());
        let brute = BruteForce::new(&answers, &dictionary, strictness);
        prop_assert!(line.len() > 5 || !brute.can_force(host, &answers, &[], line.len() - 1));
    }
}

proptest! {
    #![proptest_config(seeded(5))]

    /// These are large enough for guesses to be weeded out and sorted, and for the kernel of large sets.
    #[test]
    fn larger_lists_cost_what_brute_force_finds(
        answers in list("[a-l][a-d]a[a-c][bc]", 24..130),
        dictionary in list("[a-lx-z]{5}", 10..20),
        rounds in 3..=5_u8,
        strictness in select(&[Strictness::Normal, Strictness::Normal, Strictness::Hard][..]),
    ) {
        agrees(&answers, &dictionary, rounds, strictness);
    }

    #[test]
    fn the_vector_ranking_is_the_plain_one(answers in list("[a-f]{5}", 100..400)) {
        let position = Position::new(&answers, &[], Rules::default(), &[]);
        prop_assert_eq!(position.ranking(400), position.plain_ranking(400));
    }
}
