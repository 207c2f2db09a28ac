//! Finds marks that contradict each other.

use super::LENGTH;
use crate::games::wordle::{Letter, Mark, Row, word::letters_of};

/// Marks that no five letters could get.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Contradiction {
    /// The indices of two rows that disagree, or twice that of the row that cannot be right.
    pub rows: [usize; 2],
    pub reason: String,
}

/// The first contradiction among five-letter `rows`.
pub fn contradiction(rows: &[Row]) -> Option<Contradiction> {
    (0..rows.len()).find_map(|last| {
        let alone = |reason| Contradiction { rows: [last; 2], reason };
        let with_earlier = |first| {
            let reason = clash(rows, first, last).or_else(|| clash(rows, last, first))?;
            Some(Contradiction { rows: [first, last], reason })
        };
        (out_of_order(&rows[last], last + 1).map(alone))
            .or_else(|| (0..last).find_map(with_earlier))
            .or_else(|| crowding(&rows[..=last]).map(alone))
    })
}

fn out_of_order(row: &Row, number: usize) -> Option<String> {
    row.cells().enumerate().find_map(|(place, (letter, mark))| {
        let later_is_present = row.cells().skip(place).any(|cell| cell == (letter, Mark::Present));
        (mark == Mark::Miss && later_is_present).then(|| {
            format!("Row {number} marks a later {letter} present, but an earlier one a miss.")
        })
    })
}

/// Something that row `a` claims and row `b` denies.
fn clash(rows: &[Row], a: usize, b: usize) -> Option<String> {
    let (claims, denies, a, b) = (&rows[a], &rows[b], a + 1, b + 1);
    (1..).zip(claims.cells().zip(denies.cells())).find_map(|(place, ((letter, mark), other))| {
        let (name, copies) = (letter, claims.found(letter));
        let is_capped = denies.caps(letter);
        let (claim, denial) = if is_capped && denies.found(letter) == 0 && copies > 0 {
            (format!("the word has {name}"), "that it has none".to_owned())
        } else if is_capped && denies.found(letter) < copies {
            (format!("the word has {copies} {name}s"), "that it has fewer".to_owned())
        } else if mark == Mark::Hit && (other.0 == letter) != (other.1 == Mark::Hit) {
            let instead = if other.0 == letter { "not".into() } else { other.0.to_string() };
            (format!("letter {place} is {name}"), format!("that it is {instead}"))
        } else {
            return None;
        };
        Some(format!("Row {a} says that {claim}, and row {b} {denial}."))
    })
}

/// The letters that the rows have found do not fit into five places.
fn crowding(rows: &[Row]) -> Option<String> {
    let hits = hits(rows);
    let mut loose = Vec::new();
    for letter in letters_of(rows.iter().map(|row| row.guess)) {
        let copies = rows.iter().map(|row| row.found(letter)).max().unwrap_or(0);
        let placed = hits.iter().filter(|&&hit| hit == Some(letter)).count();
        if rows.iter().any(|row| row.caps(letter) && row.found(letter) < placed) {
            let number = rows.len();
            return Some(format!("Row {number} leaves more hits for {letter} than it has copies."));
        }
        loose.extend((placed..copies).map(|_| letter));
    }
    (!can_place(&loose, hits.map(|hit| hit.is_some()), rows)).then(|| {
        let letters: Vec<String> = loose.iter().map(Letter::to_string).collect();
        format!("After row {} there is no room left for {}.", rows.len(), letters.join(", "))
    })
}

fn can_place(letters: &[Letter], taken: [bool; LENGTH], rows: &[Row]) -> bool {
    let Some((letter, rest)) = letters.split_first() else { return true };
    (0..LENGTH).any(|place| {
        let ruled_out = rows.iter().any(|row| row.guess.letters().get(place) == Some(letter));
        let mut now_taken = taken;
        now_taken[place] = true;
        !taken[place] && !ruled_out && can_place(rest, now_taken, rows)
    })
}

/// The letter of each place that has had a Hit.
pub(super) fn hits(rows: &[Row]) -> [Option<Letter>; LENGTH] {
    let mut hits = [None; LENGTH];
    for row in rows {
        for (hit, (letter, mark)) in hits.iter_mut().zip(row.cells()) {
            if mark == Mark::Hit {
                *hit = Some(letter);
            }
        }
    }
    hits
}
