use std::fs;

use proptest::prelude::*;
use veranda::games::{
    cards::{Card, CardSet, Suit, Trick, is_valid_rank, is_valid_suit},
    tricks::{Entry, Judge},
};

use crate::common::{
    self,
    cards::{card, cards},
};

fn winner(trump: &str, played: &str) -> Option<usize> {
    let trick = Trick { trump: trump.parse().expect("a suit"), cards: &cards(played) };
    trick.winner().map(|place| place + 1)
}

#[test]
fn the_highest_trump_wins_or_else_the_highest_of_the_suit_led() {
    for (trump, played, player) in [
        ("H", "JC 6S 9D 5H", 4),
        ("S", "9H TH 2H 3H", 2),
        ("S", "4H KD 5H 3H", 3),
        ("S", "AH 2S KH QH", 2),
        ("S", "AH 2S 3S QH", 3),
        ("S", "2H AD AC KD", 1),
        ("S", "2H KH KH 3H", 2),
        ("S", "2S 2S 2S 2S", 1),
    ] {
        assert_eq!(winner(trump, played), Some(player), "{played}");
    }
    assert_eq!(winner("H", "JC 6S 9D"), None);
}

#[test]
#[cfg_attr(not(reference_data), ignore = "no reference data: set VERANDA_DATA")]
fn recorded_tricks_agree() {
    let path = common::reference_data("cards/tricks.tsv");
    let text = fs::read_to_string(path).unwrap();
    let rows: Vec<_> = text.lines().filter(|line| !line.starts_with('#')).skip(1).collect();
    assert_eq!(rows.len(), 3000);
    for row in rows {
        let (trump, rest) = row.split_once('\t').unwrap();
        let (played, player) = rest.rsplit_once('\t').unwrap();
        assert_eq!(winner(trump, played), player.parse().ok(), "{row}");
    }
}

#[test]
fn a_verdict_says_why() {
    for (played, reason) in [
        ("JC 6S 9D 5H", "The 5 of hearts is the only trump played, and a trump beats any club."),
        ("JC 6H 9D 5H", "The 6 of hearts is the highest trump played, and a trump beats any club."),
        ("JH QH 9D 5H", "Trumps were led, and the queen of hearts is the highest one played."),
        (
            "9S TS AD 2C",
            "No trump was played, and the 10 of spades is the highest spade, the suit led.",
        ),
    ] {
        let trick = Trick { trump: Suit::Hearts, cards: &cards(played) };
        assert_eq!(trick.reason().unwrap(), reason);
        assert_eq!(trick.repeats(), [""; 0]);
    }
    let repeats = Trick { trump: Suit::Hearts, cards: &cards("2C KD 3C KD") }.repeats();
    assert!(matches!(&repeats[..], [one] if one.starts_with("Players 2 and 4 both gave KD.")));
}

#[test]
fn an_invalid_entry_says_what_is_wrong() {
    for (entry, message) in [
        ("9d", "9d: suits are upper case, did you mean 9D?"),
        ("kD", "kD: ranks are upper case, did you mean KD?"),
        ("kd", "kd: ranks and suits are upper case, did you mean KD?"),
        ("10H", "10H: ten is written T, did you mean TH?"),
        ("HJ", "HJ: the rank comes before the suit, did you mean JH?"),
        ("Q♠", "Q♠: the suit must be H, D, S or C, did you mean QS?"),
        ("RC", "RC: the rank must be 2 to 9, T, J, Q, K or A."),
        ("4F", "4F: the suit must be H, D, S or C."),
        ("6", "6: the suit is missing. Add H, D, S or C."),
        ("H", "H: the rank is missing. Start with 2 to 9, T, J, Q, K or A."),
        ("K D", "K D: a card is exactly two characters, a rank and then a suit, did you mean KD?"),
        ("", "Enter a card: a rank and then a suit, such as KD."),
    ] {
        assert_eq!(entry.parse::<Entry>().unwrap_err().to_string(), message);
    }
    for (entry, message) in [
        ("h", "h: suits are upper case, did you mean H?"),
        ("Spades", "Spades: a suit is one letter, H, D, S or C, did you mean S?"),
        ("X", "X: a suit is one letter, H, D, S or C."),
        ("", "Enter a suit: H, D, S or C."),
    ] {
        assert_eq!(entry.parse::<Suit>().unwrap_err().to_string(), message);
    }
}

#[test]
fn only_the_listed_letters_are_valid() {
    let valid =
        |test: fn(char) -> bool| ('\0'..'\u{3000}').filter(|&c| test(c)).collect::<String>();
    assert_eq!(valid(is_valid_rank), "23456789AJKQT");
    assert_eq!(valid(is_valid_suit), "CDHS");
    for card in CardSet::DECK.iter() {
        assert_eq!(card.to_string().parse(), Ok(card));
    }
}

#[test]
fn the_tally_follows_entries_and_undo() {
    let mut judge = Judge::new(Suit::Hearts);
    for card in cards("JC 6S 9D 5H  AS 2S 3S 4S  2D") {
        judge.enter(Entry::Card(card));
    }
    assert_eq!((judge.tally(), judge.leaders(), judge.player()), ([1, 0, 0, 1], vec![1, 4], 2));
    judge.enter(".H".parse().unwrap());
    judge.enter(Entry::Card(card("3D")));
    assert_eq!((judge.has_ended(), judge.player()), (true, 2));
    (0..3).for_each(|_| judge.undo());
    assert_eq!((judge.has_ended(), judge.tally(), judge.player()), (false, [0, 0, 0, 1], 4));
    (0..8).for_each(|_| judge.undo());
    assert_eq!(judge, Judge::default());
}

proptest! {
    #![proptest_config(common::seeded(2000))]

    #[test]
    fn text_is_a_card_only_when_it_is_a_rank_and_a_suit(text in "[0-9TJAHDShd .é♠]{0,4}|\\PC*") {
        let letters: Vec<char> = text.chars().collect();
        let valid = matches!(letters[..], [rank, suit] if is_valid_rank(rank) && is_valid_suit(suit));
        prop_assert_eq!(text.parse::<Card>().is_ok(), valid);
    }
}
