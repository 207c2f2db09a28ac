//! Portable Bridge Notation: tags such as `[Deal "N:…"]`, with an empty line between two boards.

use rustc_hash::FxHashSet;

use super::board::{Entry, strain};
use crate::games::{
    cards::{Card, Suit},
    whist::Seat,
};

/// Those that a word processor makes of the plain ones too.
const QUOTES: [char; 3] = ['"', '“', '”'];

struct Tag<'a> {
    /// In lower case.
    name: String,
    value: &'a str,
    follows_a_gap: bool,
}

pub(super) fn entries(text: &str) -> Vec<Entry> {
    let tags = tags(text);
    if tags.is_empty() {
        // The value of the tag alone, as it is quoted in chats and programs.
        let is_deal = |line: &&str| first_seat(line).is_some() && line.contains('.');
        return text.lines().map(str::trim).filter(is_deal).map(hands).collect();
    }
    boards(&tags).into_iter().filter_map(entry).collect()
}

/// Every tag that is not in a comment.
fn tags(text: &str) -> Vec<Tag<'_>> {
    let (mut tags, mut in_comment, mut follows_a_gap) = (Vec::new(), false, false);
    for line in text.lines().map(str::trim) {
        follows_a_gap |= line.is_empty() && !in_comment;
        let mut rest = if line.starts_with('%') && !in_comment { "" } else { line };
        while let Some(at) = rest.find(if in_comment { &['}'][..] } else { &['[', '{', ';'] }) {
            let (mark, after) = (rest.as_bytes()[at], &rest[at + 1..]);
            (in_comment, rest) = (mark == b'{', if mark == b';' { "" } else { after });
            if mark == b'[' {
                let closes = |&(at, _): &(usize, &str)| ends_a_value(&rest[..at]);
                let end = rest.match_indices(']').find(closes).map_or(rest.len(), |it| it.0);
                let (inside, after) = rest.split_at(end);
                rest = after;
                let Some((name, value)) = inside.split_once(QUOTES) else { continue };
                let (name, value) = (name.trim().to_ascii_lowercase(), value.trim_end());
                let value = value.trim_end_matches(QUOTES).trim();
                tags.push(Tag { name, value, follows_a_gap: std::mem::take(&mut follows_a_gap) });
            }
        }
    }
    tags
}

/// Whether a text ends with a quote that no backslash escapes. A value may hold brackets and quotes.
fn ends_a_value(text: &str) -> bool {
    let backslashes = |value: &str| value.len() - value.trim_end_matches('\\').len();
    text.trim_end().strip_suffix(QUOTES).is_some_and(|value| backslashes(value) % 2 == 0)
}

/// The tags of each board. Pasting adds and drops empty lines, so a board ends only once a tag comes
/// again: at the last empty line before that, if there is one.
fn boards<'a>(tags: &'a [Tag<'a>]) -> Vec<&'a [Tag<'a>]> {
    let (mut boards, mut seen, mut start, mut gap) = (Vec::new(), FxHashSet::default(), 0, None);
    for (at, tag) in tags.iter().enumerate().filter(|(_, tag)| tag.name != "note") {
        gap = if tag.follows_a_gap && at > start { Some(at) } else { gap };
        while !seen.insert(&tag.name) {
            let end = gap.take().unwrap_or(at);
            boards.push(&tags[std::mem::replace(&mut start, end)..end]);
            seen = tags[end..at].iter().map(|tag| &tag.name).collect();
        }
    }
    boards.push(&tags[start..]);
    boards
}

fn entry(tags: &[Tag]) -> Option<Entry> {
    // `#` repeats the board before, and `?` is not known.
    let value = |name| {
        let value = tags.iter().find(|tag| tag.name == name)?.value.trim_start_matches('#');
        Some(value).filter(|value| !["", "?"].contains(value))
    };
    let card = |text: &str| text.chars().rev().collect::<String>().parse::<Card>().ok();
    Some(Entry {
        number: value("board").unwrap_or_default().to_owned(),
        dealer: value("dealer").and_then(seat),
        trump: value("contract").and_then(strain),
        turn_up: value("turnup").and_then(card),
        ..hands(value("deal")?)
    })
}

/// `N:AK4.T92..QJ87652 …` has the hands clockwise from the seat that it names.
fn hands(deal: &str) -> Entry {
    let refused = |fault| Entry { fault: Some(fault), ..Entry::default() };
    let Some((first, hands)) = first_seat(deal) else {
        return refused("does not say whose hand comes first, as N: would");
    };
    let mut entry = Entry::default();
    for (steps, hand) in hands.split_whitespace().enumerate() {
        if steps == 4 {
            return refused("has more than four hands");
        } else if hand.split('.').count() > 4 {
            return refused("has a hand with more than four suits");
        }
        let suits = Suit::ALL.into_iter().zip(hand.split('.').map(str::to_owned));
        entry.hands[first.after(steps) as usize] = suits.collect();
    }
    entry
}

fn first_seat(deal: &str) -> Option<(Seat, &str)> {
    let (letter, hands) = deal.split_once(':').filter(|(letter, _)| letter.len() == 1)?;
    Some((seat(letter)?, hands))
}

fn seat(text: &str) -> Option<Seat> {
    Seat::from_letter(text.chars().next()?.to_ascii_uppercase())
}
