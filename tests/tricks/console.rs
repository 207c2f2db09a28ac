use veranda::{games::cards::Suit, native::console::tricks::get_trump};

use crate::common;

const TRUMP: &str = "Enter trump suit (H, D, S, C)\n";

fn ask(player: u8) -> String {
    format!("Player {player}: Enter card rank and suit (e.g., 2S, TC, KD)\n")
}

fn dialogue(input: impl Into<Vec<u8>>) -> String {
    let run = common::veranda(&["console", "tricks"], input);
    assert!(run.success && run.err.is_empty(), "{run:?}");
    run.out
}

#[test]
fn rounds_are_judged_until_a_dot() {
    let round: String = (1..=4).map(ask).collect();
    let expected = format!(
        "{TRUMP}{round}JC, 6S, 9D, 5H\nPlayer 4 wins\n{round}9S, TS, KD, TS\nPlayer 2 wins\n{}{}",
        ask(1),
        ask(2)
    );
    let input = "H\nJC\n6S\n9D\n5H\n9S\nTS\nKD\nTS\n2C\n.\n3C\n";
    assert_eq!(dialogue(input), expected);
    assert_eq!(dialogue(input.replace('\n', "\r\n")), expected);
}

#[test]
fn a_bad_card_asks_the_same_player_again() {
    let again = format!("Invalid card, please re-enter\n{}", ask(2)).repeat(7);
    let expected = format!("{TRUMP}{}{}{again}", ask(1), ask(2));
    assert_eq!(dialogue(*b"S\n2S\nRC\n4F\n6\nH\n9d\n\n\xFF\xFE\n"), expected);
}

#[test]
fn the_trump_suit_is_asked_for_until_it_is_valid() {
    let mut output = Vec::new();
    assert_eq!(get_trump(&b"h\n\nHH\nD\n"[..], &mut output).unwrap(), Some(Suit::Diamonds));
    let again = format!("Invalid suit, please re-enter\n{TRUMP}").repeat(3);
    assert_eq!(String::from_utf8(output).unwrap(), format!("{TRUMP}{again}"));
    assert_eq!(dialogue(""), TRUMP);
}
