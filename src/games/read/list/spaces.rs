//! Whether spaces part words, or join them into a phrase.

use super::{Entry, Style, pieces::words};
use crate::games::{
    common::text::excerpt,
    read::{Case, Cause, Choices, Fix, Spaces, Stop},
};

/// Words that a sentence has, and a list seldom.
const SMALL_WORDS: [&str; 10] = ["a", "an", "and", "in", "is", "it", "of", "that", "the", "to"];

/// What the spaces in `entries` mean, and the other meanings. `None` leaves it to each entry.
/// A list `is_bare` if it has neither delimiters nor columns.
pub(super) fn meaning(
    entries: &[Entry],
    is_bare: bool,
    style: Style,
    choices: Choices,
) -> Result<(Option<Spaces>, Vec<Fix>), Stop> {
    let length = |entry: &Entry| words(entry.word).count();
    let gives_clues = matches!(choices.spaces, Some(Spaces::StartClues | Spaces::FillClueLines));
    let longest = entries.iter().max_by_key(|it| length(it));
    let Some(longest) = longest.filter(|it| length(it) > 1 || gives_clues) else {
        return Ok((choices.spaces, Vec::new()));
    };
    let alternate = matches!(entries, [word, clue, ..] if length(word) < 3 && length(clue) > 2
        && word.clue.number() != clue.clue.number());
    let fixes = |taken: Option<Spaces>| {
        let all = [
            (Spaces::PartWords, "Split at spaces"),
            (Spaces::JoinPhrases, "Keep phrases whole"),
            (Spaces::StartClues, "First word, then its clue"),
            (Spaces::FillClueLines, "Each word has its clue under it"),
        ];
        let may_be = |way| match way {
            Spaces::StartClues => length(longest) > 2,
            Spaces::FillClueLines => alternate,
            _ => true,
        };
        let others = all.into_iter().filter(|(way, _)| Some(*way) != taken && may_be(*way));
        others
            .map(|(way, label)| choices.fix(label, |it| it.spaces = Some(way)))
            .collect::<Vec<_>>()
    };
    if style == Style::BesideGrid {
        return Ok((choices.spaces.or(Some(Spaces::JoinPhrases)), Vec::new()));
    } else if choices.spaces.is_some() {
        return Ok((choices.spaces, fixes(choices.spaces)));
    }

    let long: Vec<&Entry> = entries.iter().filter(|entry| length(entry) > 2).collect();
    let is_prose = |entry: &&Entry| {
        let has_small_word = words(entry.word).any(|word| SMALL_WORDS.contains(&word));
        has_small_word || Case::of(entry.word) == Case::Mixed
    };
    let runs_on =
        is_bare && long.len() * 2 >= entries.len() + usize::from(long.iter().any(is_prose));
    let is_sentence =
        |entry: &&&Entry| length(entry) > 4 && (style == Style::Phrases || is_prose(entry));
    let is_doubtful = match runs_on {
        true => entries.len() > 1 && long.iter().any(is_prose),
        false => long.iter().filter(is_sentence).count() * 3 >= entries.len(),
    };
    if is_doubtful {
        let (place, text) = (longest.clue.place(), excerpt(longest.word));
        let question = format!(
            "On {place}, “{text}” looks like a sentence or a name, not one word. How is it meant?"
        );
        return Err(Cause::Ambiguous.says(question).or(fixes(None)));
    }
    let meaning = match style {
        Style::SingleWords => None,
        _ => Some(if runs_on { Spaces::PartWords } else { Spaces::JoinPhrases }),
    };
    Ok((meaning, fixes(meaning)))
}

/// Left to itself, an entry is several words if it is long or most of them have one length. So
/// `ice cream` does not add CREAM.
pub(super) fn part_words(meaning: Option<Spaces>, entry: &str) -> bool {
    let lengths = || words(entry).map(|word| word.chars().count());
    let is_usual = |length| lengths().filter(|it| *it == length).count() * 2 > lengths().count();
    match meaning {
        Some(meaning) => meaning == Spaces::PartWords,
        None => lengths().count() > 3 || lengths().any(is_usual),
    }
}
