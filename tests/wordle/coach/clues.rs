use proptest::prelude::*;
use veranda::games::{
    saves,
    wordle::{
        Alphabet, Host, Row, Strictness, Word, WordError,
        coach::{RowRefusal, Worksheet, contradiction},
    },
};

use super::rows;
use crate::common::{project_file, seeded, shelf};

#[test]
fn a_contradiction_names_its_rows_and_its_cause() {
    for (marked, pair, reason) in [
        (
            "CRANE ?____ CLOTH _____",
            [0, 1],
            "Row 1 says that the word has C, and row 2 that it has none.",
        ),
        (
            "CRANE O____ SLOTH O____",
            [0, 1],
            "Row 1 says that letter 1 is C, and row 2 that it is S.",
        ),
        (
            "CRANE ?____ CLOTH O____",
            [0, 1],
            "Row 2 says that letter 1 is C, and row 1 that it is not.",
        ),
        (
            "SPEED __?__ ELATE ?___?",
            [0, 1],
            "Row 2 says that the word has 2 Es, and row 1 that it has fewer.",
        ),
        ("SPEED ___?_", [0, 0], "Row 1 marks a later E present, but an earlier one a miss."),
        ("CRANE OOOO?", [0, 0], "After row 1 there is no room left for E."),
        (
            "CRANE ???__ MOIST ???__",
            [1, 1],
            "After row 2 there is no room left for A, C, I, M, O, R.",
        ),
    ] {
        let found = contradiction(&rows(marked)).unwrap();
        assert_eq!((found.rows, found.reason.as_str()), (pair, reason));
    }
}

fn every_word() -> impl Iterator<Item = Word> {
    let letter = |n: usize, place| ['a', 'b', 'c', 'd', 'z'][n / 5_usize.pow(place) % 5];
    (0..3125).flat_map(move |n| (0..5).map(|place| letter(n, place)).collect::<String>().parse())
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn marks_contradict_exactly_when_no_letters_fit(
        guesses in prop::collection::vec("[a-d]{5}", 1..4),
        answers in ["[a-dz]{5}", "[a-dz]{5}"],
        slip in 0..4_usize,
    ) {
        let row = |(index, guess): (usize, &String)| {
            Row::of(guess.parse().unwrap(), answers[usize::from(index == slip)].parse().unwrap())
        };
        let rows: Vec<Row> = guesses.iter().enumerate().map(row).collect();
        let fits = every_word().any(|word| rows.iter().all(|row| row.allows(word)));
        prop_assert_eq!(contradiction(&rows).is_none(), fits, "{:?}", rows);
    }
}

#[test]
fn a_new_row_starts_with_the_marks_already_known() {
    let mut sheet = Worksheet::default();
    sheet.add(" crane ", &Alphabet::default()).unwrap();
    [0, 0, 2].into_iter().for_each(|place| sheet.cycle(0, place));
    sheet.add("CABAL", &Alphabet::default()).unwrap();
    assert_eq!(sheet.rows(), rows("CRANE O_?__ CABAL O?___"));
    assert_eq!(sheet.add("cranes", &Alphabet::default()), Err(RowRefusal::WrongLength));
    assert_eq!(
        sheet.add("cr4ne", &Alphabet::default()),
        Err(RowRefusal::NotLetters(WordError::NotAToZ))
    );
    let added = (0..30).filter(|_| sheet.add("crane", &Alphabet::default()).is_ok()).count();
    assert!(added > 0 && sheet.rows().len() == Worksheet::MAX_ROWS);
    assert_eq!(sheet.add("crane", &Alphabet::default()), Err(RowRefusal::Full));
}

#[test]
fn a_saved_worksheet_opens_unless_it_is_damaged() {
    let file = project_file("tests/cases/wordle/formats/solver-1.json");
    let text = std::fs::read_to_string(file).unwrap();
    let sheet = &shelf::games::<Worksheet>(&shelf::migrated(std::slice::from_ref(&text)))[0];
    assert_eq!(sheet.rows(), rows("CRANE O_?__"));
    assert_eq!((sheet.rules.strictness, sheet.host), (Strictness::Hard, Host::Absurdle));
    assert!(saves::place(&text.replace("CRANE", "CRANES")).is_err());
}
