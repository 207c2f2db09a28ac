//! A daily word in [the circle](crate::games::circle).
//!
//! Its moves are a number for the options, and then each guess as a number. The options are twice
//! the strictness, plus one after a hint.

use super::{Board, BoardView, Daily, Library, Rules, Strictness, WordChoice, protocol::Fault};
use crate::games::circle::{Contest, Entry, Score, Scored};

/// A loss counts as this many guesses.
const LOSS: i32 = 7;
const HINT_POINTS: i32 = 2;

/// `None` until the game is over.
pub fn scored(Daily { date, language }: Daily, board: &BoardView, hinted: bool) -> Option<Scored> {
    let (won, alphabet) = (board.outcome?.won, language.alphabet());
    let options = 2 * board.rules.strictness as u32 + u32::from(hinted);
    let guesses = board.rows.iter().map(|row| alphabet.number_of(row.guess));
    let moves = [Some(options)].into_iter().chain(guesses).collect::<Option<_>>()?;
    let figure = board.score().map_or(LOSS, |guesses| guesses as i32);
    let points = LOSS + 1 - figure - HINT_POINTS * i32::from(hinted);
    let entry = Entry { contest: Contest::Word(language), date, moves };
    Some(Scored { entry, score: Score::new(points.into(), won, figure, hinted) })
}

/// How many guesses a word's entry has.
pub fn guesses(entry: &Entry) -> usize {
    entry.moves.len().saturating_sub(1)
}

/// Whether it is a word that shows the player's own skill: without hints, and not given up.
pub fn is_for_the_coach(Scored { entry, score }: &Scored) -> bool {
    let used_every_round = Rules::default().rounds.limit().is_some_and(|all| guesses(entry) >= all);
    entry.contest.language().is_some() && !score.hinted && (score.won || used_every_round)
}

/// The board that the moves make, and whether it had hints. A game that stops short was given up.
/// `None` if the rules refuse a move. It fails when a word list is not at hand.
pub fn replay(
    daily: Daily,
    moves: &[u32],
    library: &Library,
) -> Result<Option<(BoardView, bool)>, Fault> {
    let lexicon = WordChoice::built_in(daily.language, 5).lexicon(library)?;
    let (answer, alphabet) = (library.daily(daily)?, lexicon.alphabet().clone());
    let play = || {
        let (options, guesses) = moves.split_first()?;
        let rules =
            Rules { strictness: *Strictness::ALL.get(*options as usize / 2)?, ..Rules::default() };
        let mut board = Board::with_answer(lexicon, answer, rules).ok()?;
        for &guess in guesses {
            board.guess(&alphabet.numbered(guess)?.to_string()).ok()?;
        }
        _ = board.resign();
        Some((BoardView { language: daily.language, ..board.view() }, options % 2 == 1))
    };
    Ok(play())
}
