//! Runs one request.

use super::{
    ForcedWin, LENGTH, Request, Task, Update, advice,
    engine::Instructions,
    fitting::Source,
    protocol::{NOT_A_WORD, ONLY_FIVE_LETTERS},
    reporter::Reporter,
    review,
    turn::{Game, Turn},
};
use crate::games::wordle::{Host, Row, Word};

/// Does a request's task. `answers` and `dictionary` are the built-in lists, which serve unless
/// the request brings its own.
pub fn run(request: &Request, answers: &[Word], dictionary: &[Word], send: &mut dyn FnMut(Update)) {
    let alphabet = request.words.alphabet();
    let spelt = request.words.answers.as_deref().unwrap_or(answers);
    let typed = spelt.iter().map(|&word| alphabet.typed(word));
    let game = Game {
        answers: &Vec::from_iter(typed),
        dictionary: request.dictionary.as_deref().unwrap_or(dictionary),
        rules: request.rules,
    };
    let rows = &request.rows;
    if usize::from(request.words.length) != LENGTH || !rows.iter().all(|row| row.has_length(LENGTH))
    {
        return send(Update::Failed(ONLY_FIVE_LETTERS.to_owned()));
    }
    let mut out = Reporter::new(send);
    match request.task {
        Task::Advise(count) => advice::advise(&game.after(rows), count.into(), &mut out),
        Task::Review => {
            let is_unlisted = |row: &&Row| row.marks.is_win() && !game.answers.contains(&row.guess);
            if let Some(Row { guess, .. }) = rows.iter().find(is_unlisted) {
                let why =
                    format!("{guess} is not on this word list. Choose “Any word” in Options.");
                return out.send(Update::Failed(why));
            }
            review::review(&game, rows, 0, &mut out);
        }
        Task::Judge(guess) => {
            let is_known = game.answers.contains(&guess)
                || game.dictionary.contains(&guess)
                || !request.words.has_dictionary();
            if !is_known || guess.length() != LENGTH {
                return out.send(Update::Failed(NOT_A_WORD.to_owned()));
            }
            let all: Vec<Row> =
                rows.iter().copied().chain(game.after(rows).fitting.trial(guess)).collect();
            review::review(&game, &all, rows.len(), &mut out);
        }
        Task::Force(host) => force(&game.after(rows), host, &mut out),
        Task::Prove(guess) => {
            let turn = game.after(rows);
            let proved = turn.prove(guess, &mut out);
            out.send(turn.bare_advice(proved));
        }
        Task::Rank { vectors } => {
            let turn = game.after(rows);
            let instructions = if vectors { Instructions::Vector } else { Instructions::Scalar };
            let best = turn.position.ranking_with(1, instructions);
            let best = best.first().map(|&(guess, estimate)| turn.estimated(guess, estimate));
            out.send(turn.bare_advice(best));
        }
    }
    out.send(Update::Done);
}

fn force(turn: &Turn, host: Host, out: &mut Reporter) {
    let win = |line: &[Word], proved| {
        let rows = line.last().map(|&answer| line.iter().map(move |&guess| Row::of(guess, answer)));
        let beyond_list = turn.fitting.source == Source::BeyondList;
        Update::Win(ForcedWin { rows: rows.into_iter().flatten().collect(), proved, beyond_list })
    };
    if !host.is_deterministic() {
        return out.send(win(&[], false));
    }
    let quick = turn.position.quick_win(host);
    out.send(win(&quick, false));
    let shorter =
        turn.position.shorter_win(host, quick.len(), &mut |done, work| out.progress(done, work));
    out.send(win(&shorter.unwrap_or(quick), true));
}
