//! Bridge Base Online's LIN: commands and their values between bars, as in `md|3SAK…|`.

use percent_encoding::percent_decode_str;

use super::board::{Entry, strain};
use crate::games::{cards::Suit, whist::Seat};

pub(super) fn entries(text: &str) -> Vec<Entry> {
    // A link to the hand viewer holds the same, escaped, after `lin=`.
    let text = percent_decode_str(text).decode_utf8_lossy();
    let (mut entries, mut number) = (Vec::new(), "");
    let mut parts = text.split('|').map(str::trim);
    while let Some(part) = parts.next() {
        let command = part.rsplit('=').next().unwrap_or(part).to_ascii_lowercase();
        if command.len() != 2 {
            continue;
        }
        let value = parts.next().unwrap_or_default();
        let digits = value.trim_matches(|letter: char| !letter.is_ascii_digit());
        match (command.as_str(), entries.last_mut()) {
            ("qx", _) => number = digits,
            ("md", _) if !value.is_empty() => {
                entries.push(Entry { number: std::mem::take(&mut number).into(), ..hands(value) });
            }
            ("ah", Some(entry)) if entry.number.is_empty() => entry.number = digits.into(),
            // The last bid is the contract.
            ("mb", Some(entry)) => {
                let last = value.rfind(|level: char| level.is_ascii_digit());
                entry.trump = last.map_or(entry.trump, |at| strain(&value[at..]));
            }
            _ => {}
        }
    }
    entries
}

/// The dealer's number, and the hands of South, West, North and East. East's may be left out.
fn hands(deal: &str) -> Entry {
    let hands = deal.trim_start_matches(|digit: char| digit.is_ascii_digit());
    let number = deal.chars().next().and_then(|digit| digit.to_digit(5)).filter(|&it| it > 0);
    let dealer = number.map(|number| Seat::East.after(number as usize));
    let mut entry = Entry { dealer, ..Entry::default() };
    for (steps, hand) in hands.trim_end_matches(',').split(',').enumerate() {
        if steps == 4 {
            return Entry { fault: Some("has more than four hands"), ..entry };
        }
        let suits = &mut entry.hands[Seat::South.after(steps) as usize];
        for letter in hand.chars().filter(|letter| !letter.is_whitespace()) {
            match (Suit::from_letter(letter.to_ascii_uppercase()), suits.last_mut()) {
                (Some(suit), _) => suits.push((suit, String::new())),
                (None, Some((_, ranks))) => ranks.push(letter),
                (None, None) => return Entry { fault: Some("has a card with no suit"), ..entry },
            }
        }
    }
    let is_whole = |hand: &Vec<(Suit, String)>| hand.iter().any(|suit| !suit.1.is_empty());
    let given = entry.hands.iter().filter(|hand| is_whole(hand)).count();
    let left_out = Seat::ALL.into_iter().find(|&seat| !is_whole(&entry.hands[seat as usize]));
    Entry { takes_the_rest: left_out.filter(|_| given == 3), ..entry }
}
