//! A verdict on each row of a game: estimated at once, then proved, the quickest proofs first.

use super::{
    Proof, Suggestion, Update, Verdict, advice, fitting::Fitting, lesson::lesson,
    reporter::Reporter, turn::Game,
};
use crate::games::wordle::Row;

/// A proof that a review still needs.
enum Unproved {
    Played,
    /// With the estimates to start from.
    Best(Vec<Suggestion>),
}

/// Judges the rows from the index `first` on.
pub(super) fn review(game: &Game, rows: &[Row], first: usize, out: &mut Reporter) {
    let (mut verdicts, mut fittings, mut proofs) = (Vec::new(), Vec::new(), Vec::new());
    for (index, &row) in rows[first..].iter().enumerate() {
        let turn = game.after(&rows[..first + index]);
        let shortlist = advice::shortlist(&turn, 1);
        let Some(best) = shortlist.first().cloned() else { break };
        let played = turn.estimated(row.guess, turn.position.estimate(row.guess));
        // The time that a proof takes follows the largest set of words that it searches.
        let size =
            if turn.is_provable() { turn.fitting.words.len() as u32 } else { best.groups[0] };
        proofs.push((played.groups[0], index, Unproved::Played));
        proofs.push((size, index, Unproved::Best(shortlist)));
        verdicts.push(turn.fitting.verdict(row, played, best));
        fittings.push(turn.fitting);
    }
    out.send(Update::Review(settled(&verdicts, &fittings)));

    proofs.sort_by_key(|&(size, ..)| size);
    let (mut before, whole) = (0, proofs.iter().map(|&(size, ..)| size as usize).sum());
    let mut held_back = false;
    for (size, index, unproved) in proofs {
        // Positions are made again, because a long game's would not fit in memory together.
        let (turn, share) = (game.after(&rows[..first + index]), size as usize);
        let mut show = |verdicts: &[Verdict], out: &mut Reporter| {
            // Small positions take no time, and a long game has hundreds of them.
            held_back = size < 20;
            if !held_back {
                out.send(Update::Review(settled(verdicts, &fittings)));
            }
        };
        match unproved {
            Unproved::Played => {
                out.stage(before, share, whole);
                if let Some(played) = turn.prove(rows[first + index].guess, out) {
                    verdicts[index].played = played;
                    show(&verdicts, out);
                }
            }
            Unproved::Best(list) => {
                let span = (before, share, whole);
                advice::refine(&turn, list, 1, span, out, &mut |list, proof, out| {
                    verdicts[index].best = list[0].clone();
                    verdicts[index].best_is_proved = proof >= Proof::Best;
                    show(&verdicts, out);
                });
            }
        }
        before += share;
    }
    if held_back {
        out.send(Update::Review(settled(&verdicts, &fittings)));
    }
}

/// The player's guess stands as the best wherever it is known to be as good.
fn settled(verdicts: &[Verdict], fittings: &[Fitting]) -> Vec<Verdict> {
    let mut verdicts = verdicts.to_vec();
    for Verdict { played, best, best_is_proved, .. } in &mut verdicts {
        let cost = |it: &Suggestion| (it.figure.losses, it.figure.expected);
        let both_proved = played.figure.proved && best.figure.proved;
        if played.word == best.word && best.figure.proved {
            *played = best.clone();
        } else if played.word == best.word || (both_proved && cost(played) <= cost(best)) {
            // Only a guess outside the dictionary can beat one that was proved best.
            *best_is_proved &= cost(played) == cost(best);
            *best = played.clone();
        }
    }
    for (verdict, fitting) in verdicts.iter_mut().zip(fittings) {
        verdict.lesson = lesson(fitting, verdict);
    }
    verdicts
}
