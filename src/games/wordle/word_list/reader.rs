//! What Five Letters asks of [the reader](crate::games::read): words of one length, in one alphabet.

use std::collections::BTreeSet;

use icu_normalizer::{ComposingNormalizer, properties::CanonicalCombiningClassMap};

use crate::games::{
    common::text::{count, excerpt, first_few, grouped},
    read::{Cause, Choices, Content, Entry, List, Note, Outcome, Reading, Style, Table},
    wordle::{Alphabet, Word},
};

pub const MAX_BYTES: usize = 5_000_000;
pub const MAX_WORDS: usize = 50_000;

/// How many left-out entries a notice quotes.
const QUOTED: usize = 10;

/// How many letters the words of a list should have.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Length {
    Fixed(usize),
    /// This many, if the list has a fair share of such words, and otherwise its commonest number.
    Preferred(usize),
}

/// Gives at least one word; all of one length, without repeats, in the file's order.
pub fn read(content: &Content, length: Length, choices: Choices) -> Outcome<Vec<Word>> {
    let table = Table::open(content, MAX_BYTES, choices)?;
    let Reading { found: list, mut notes } = List::read(&table, Style::SingleWords, choices)?;
    let Some(first) = list.entries.first() else {
        return Err(Cause::Empty.says("This list is empty. Write one word on each line."));
    };
    let mut counts = [0_usize; Word::MAX_LENGTH + 1];
    // Only Turkish and its relatives have these letters, and there the capital of i is İ.
    let has_dotted_i = list.entries.iter().any(|entry| entry.word.contains(['ı', 'İ', 'ğ', 'Ğ']));
    let parsed = || list.entries.iter().map(|entry| (entry, word(entry.word, has_dotted_i)));
    parsed().filter_map(|(_, word)| word).for_each(|word| counts[word.length()] += 1);
    let wanted = length.among(&counts, choices);

    let (mut words, mut seen) = (Vec::new(), BTreeSet::new());
    let (mut repeats, mut misfits) = (Vec::new(), Vec::new());
    for (entry, word) in parsed() {
        match word.filter(|word| word.length() == wanted) {
            None => misfits.push(entry),
            Some(word) if !seen.insert(word) => repeats.push(entry),
            Some(_) if seen.len() > MAX_WORDS => {
                let why = "This list has over 50,000 words. Shorten it and try again.";
                return Err(Cause::OverLimit.says(why));
            }
            Some(word) => words.push(word),
        }
    }
    let is_free = matches!(length, Length::Preferred(_));
    if words.is_empty() {
        let length = if is_free { "4 to 8".to_owned() } else { wanted.to_string() };
        let why = format!("This list has no word of {length} letters.");
        return Err(Cause::Unreadable
            .says(format!("{why} It has {}.", quote(first)))
            .or(list.fixes));
    }

    Alphabet::of(&words, true).map_err(|why| Cause::OverLimit.says(why.to_string()))?;
    let start = first_few(words.iter().map(Word::to_string));
    notes.push(Note::plain(format!("Words: {start}")).or(list.fixes));
    if !repeats.is_empty() {
        let text = format!("Skipped {}: {}.", count(repeats.len(), "repeat"), listed(&repeats));
        notes.push(Note::notice(text));
    }
    if !misfits.is_empty() {
        let others = Word::LENGTHS.filter(|&other| is_free && other != wanted && counts[other] > 0);
        let fix = |other: usize| {
            let label = format!("Take the {} of {other} letters", count(counts[other], "word"));
            choices.fix(label, |it| it.length = Some(other as u8))
        };
        let text = format!(
            "Skipped {} {} not {wanted} letters: {}.",
            grouped(misfits.len() as u64),
            if misfits.len() == 1 { "entry that is" } else { "entries that are" },
            listed(&misfits)
        );
        notes.push(Note::notice(text).or(others.map(fix)));
    }
    Ok(Reading { found: words, notes })
}

/// A file may hold an accent apart from its letter. The vowel points of Hebrew and Arabic take no tile.
fn word(text: &str, has_dotted_i: bool) -> Option<Word> {
    let text = ComposingNormalizer::new_nfc().normalize(text);
    let text =
        text.replace(|c| (10..=35).contains(&CanonicalCombiningClassMap::new().get_u8(c)), "");
    if has_dotted_i { text.replace('i', "İ").parse() } else { text.parse() }.ok()
}

/// Like [`read`], for a list of further guesses, which may be empty.
pub fn read_guesses(content: &Content, length: Length, choices: Choices) -> Outcome<Vec<Word>> {
    match read(content, length, choices) {
        Err(stop) if stop.cause == Cause::Empty => Ok(Reading::default()),
        other => other,
    }
}

impl Length {
    /// `counts` has the number of words of each length.
    fn among(self, counts: &[usize], choices: Choices) -> usize {
        let preferred = match (self, choices.length) {
            (Self::Fixed(length), _) => return length,
            (_, Some(chosen)) => return chosen.into(),
            (Self::Preferred(length), None) => length,
        };
        let commonest = Word::LENGTHS.max_by_key(|&length| (counts[length], length == preferred));
        let commonest = commonest.unwrap_or(preferred);
        let share = counts.get(preferred).copied().unwrap_or(0);
        if share > 1 && share * 4 >= counts[commonest] { preferred } else { commonest }
    }
}

fn quote(entry: &Entry) -> String {
    format!("“{}” ({})", excerpt(entry.word), entry.clue.place())
}

fn listed(entries: &[&Entry]) -> String {
    let quoted =
        entries.iter().take(QUOTED).map(|entry| quote(entry)).collect::<Vec<_>>().join(", ");
    match entries.len().saturating_sub(QUOTED) {
        0 => quoted,
        more => format!("{quoted} and {} more", grouped(more as u64)),
    }
}
