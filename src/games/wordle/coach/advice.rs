//! The best next guesses: estimated at once, then proved.

use super::{
    Advice, Proof, Suggestion, Update, UsefulLetter, fitting::without_padding, reporter::Reporter,
    turn::Turn,
};

/// How many guesses get an exact figure, at least, where the best cannot be proved.
const FEWEST_COMPARED: usize = 6;

pub(super) fn advise(turn: &Turn, count: usize, out: &mut Reporter) {
    let (remaining, letter) = (turn.fitting.remaining(), UsefulLetter::among(&turn.fitting));
    let mut show = |suggestions: &[Suggestion], proof, out: &mut Reporter| {
        let suggestions = without_padding(suggestions, count);
        out.send(Update::Advice(Advice {
            remaining: remaining.clone(),
            letter,
            suggestions,
            proof,
        }));
    };
    let shortlist = shortlist(turn, count);
    show(&shortlist, Proof::Nothing, out);
    if count > 0 {
        refine(turn, shortlist, count, (0, 1, 1), out, &mut show);
    }
}

/// The estimates that [`refine`] starts from.
pub(super) fn shortlist(turn: &Turn, count: usize) -> Vec<Suggestion> {
    turn.shortlist(count.max(FEWEST_COMPARED))
}

/// Shows ever better lists of the `count` best guesses. Its progress fills the `share` of the
/// `whole` that follows `before`.
pub(super) fn refine(
    turn: &Turn,
    mut list: Vec<Suggestion>,
    count: usize,
    (before, share, whole): (usize, usize, usize),
    out: &mut Reporter,
    show: &mut dyn FnMut(&[Suggestion], Proof, &mut Reporter),
) {
    let stage = |out: &mut Reporter, step: usize, steps: usize| {
        out.stage(before * steps + share * step, share, whole * steps);
    };
    let Some(mut prover) = turn.is_provable().then(|| turn.position.prover()).flatten() else {
        for next in 0..list.len() {
            stage(out, next, list.len());
            let Some(proved) = turn.prove(list[next].word, out) else { return };
            list[next] = proved;
            list[..=next].sort_by_key(Suggestion::rank);
            show(&list, Proof::Nothing, out);
        }
        return;
    };

    // Proved figures go before estimates, which are often a little too hopeful.
    let lead_with = |list: &mut Vec<Suggestion>, first: Suggestion| {
        list.retain(|other| other.word != first.word);
        list.insert(0, first);
    };
    let steps = if count > 1 { 2 } else { 1 };
    stage(out, 0, steps);
    let mut leader = None;
    let best = prover.best(1, &mut |so_far, done, work| {
        if let Some(&(guess, cost)) = so_far.first().filter(|&&first| leader != Some(first)) {
            leader = Some((guess, cost));
            lead_with(&mut list, turn.proved(guess, cost));
            show(&list, Proof::Nothing, out);
        }
        out.progress(done, work);
    });
    let Some(&(guess, cost)) = best.first() else { return };
    lead_with(&mut list, turn.proved(guess, cost));
    show(&list, Proof::Best, out);

    if count > 1 {
        stage(out, 1, steps);
        let best = prover.best(count, &mut |_, done, work| out.progress(done, work));
        let list: Vec<_> = best.into_iter().map(|(word, cost)| turn.proved(word, cost)).collect();
        show(&list, Proof::Order, out);
    }
}
