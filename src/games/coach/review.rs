//! A verdict on each row of a game: estimated at once, then proved, the quickest proofs first.

use super::{
    Proof, Suggestion, Update, Verdict, advice,
    session::{Game, Moment, Reporter},
};
use crate::games::wordle::Row;

/// A proof that a review still needs.
enum Job {
    Played,
    /// With the estimates to start from.
    Best(Vec<Suggestion>),
}

pub(super) fn review(game: &Game, rows: &[Row], out: &mut Reporter) {
    let (mut verdicts, mut jobs) = (Vec::new(), Vec::new());
    for (index, &row) in rows.iter().enumerate() {
        let moment = game.after(&rows[..index]);
        let shortlist = advice::shortlist(&moment, 1);
        let Some(best) = shortlist.first().cloned() else { break };
        let played = moment.estimated(row.guess, moment.position.estimate(row.guess));
        // The time that a proof takes follows the largest set of words that it searches.
        let size =
            if moment.is_provable() { moment.candidates.len() as u32 } else { best.groups[0] };
        jobs.push((played.groups[0], index, Job::Played));
        jobs.push((size, index, Job::Best(shortlist)));
        verdicts.push(estimate(&moment, row, played, best));
    }
    out.send(Update::Review(verdicts.clone()));

    jobs.sort_by_key(|&(size, ..)| size);
    let (mut before, whole) = (0, jobs.iter().map(|&(size, ..)| size as usize).sum());
    let mut held_back = false;
    for (size, index, job) in jobs {
        // Positions are made again, because a long game's would not fit in memory together.
        let (moment, share) = (game.after(&rows[..index]), size as usize);
        let mut show = |verdicts: &[Verdict], out: &mut Reporter| {
            // Small positions take no time, and a long game has hundreds of them.
            held_back = size < 20;
            if !held_back {
                out.send(Update::Review(settled(verdicts)));
            }
        };
        match job {
            Job::Played => {
                out.stage(before, share, whole);
                if let Some(played) = moment.prove(rows[index].guess, out) {
                    verdicts[index].played = played;
                    show(&verdicts, out);
                }
            }
            Job::Best(list) => {
                let span = (before, share, whole);
                advice::refine(&moment, list, 1, span, out, &mut |list, proof, out| {
                    verdicts[index].best = list[0].clone();
                    verdicts[index].best_is_proved = proof >= Proof::Best;
                    show(&verdicts, out);
                });
            }
        }
        before += share;
    }
    if held_back {
        out.send(Update::Review(settled(&verdicts)));
    }
}

fn estimate(moment: &Moment, row: Row, played: Suggestion, best: Suggestion) -> Verdict {
    let left = moment.candidates.iter().filter(|&&word| row.allows(word)).count() as u32;
    Verdict { row, remaining: moment.remaining(), left, played, best, best_is_proved: false }
}

/// The player's guess stands as the best wherever it is known to be as good.
fn settled(verdicts: &[Verdict]) -> Vec<Verdict> {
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
    verdicts
}
