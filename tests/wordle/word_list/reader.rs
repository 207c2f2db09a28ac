use proptest::prelude::*;
use veranda::games::wordle::word_list::{ListError, MAX_BYTES, MAX_WORDS, read, read_text};

use crate::common::seeded;

#[track_caller]
fn check(file: impl AsRef<[u8]>, words: &str, notices: &[&str]) {
    let (file, length) = (file.as_ref(), words.find(' '));
    for length in [length, None] {
        let reading = read(file, length).expect("the list is readable");
        let read: Vec<&str> = reading.words.iter().map(|word| word.as_str()).collect();
        let shown = String::from_utf8_lossy(file);
        assert_eq!(read.join(" "), words, "{shown:?}");
        assert_eq!(reading.notices(), notices, "{shown:?}");
    }
}

const THREE: &str = "CRANE SLATE GUESS";

#[test]
fn any_separator_case_or_line_end_reads_alike() {
    for file in [
        "CRANE\nSLATE\nGUESS\n",
        "\u{FEFF}crane\r\nSlate\r\nguess",
        "crane\rslate\rguess\r",
        "\n crane \n\nslate\n\t\nguess\n\n",
        "crane, slate,guess,",
        "crane;slate;;\nguess;;;\n;;;",
        "crane\tslate|guess",
        "crane slate\nguess",
        "crane\u{A0}slate  guess",
        "\"crane\",'slate',“guess”",
        "[\n  \"crane\",\n  \"slate\",\n  \"guess\"\n]",
    ] {
        check(file, THREE, &[]);
    }
    let utf16 = "\u{FEFF}crane\r\nslate\r\nguess".encode_utf16();
    check(utf16.flat_map(u16::to_le_bytes).collect::<Vec<_>>(), THREE, &[]);
}

#[test]
fn a_heading_is_skipped_with_a_notice() {
    for heading in ["Words", "word", "Party words", "My list:", "# Theme night", "Class 4B list"] {
        let notice = format!("Skipped the heading “{heading}”.");
        check(format!("{heading}\ncrane\nslate\nguess"), THREE, &[&notice]);
    }
    check("Happy hours\n\ncrane\nslate\nguess", THREE, &["Skipped the heading “Happy hours”."]);
}

#[test]
fn a_heading_of_five_letters_is_known_by_its_form() {
    for file in ["fruit\n\napple\nlemon", "Fruit\napple\nlemon", "Fruit\nAPPLE\nLEMON"] {
        check(file, "APPLE LEMON", &[&format!("Skipped the heading “{}”.", &file[..5])]);
    }
    let notice = "Skipped the heading “Fruit,Color”.";
    check("Fruit,Color\napple,green\nlemon,amber", "APPLE GREEN LEMON AMBER", &[notice]);
    let counted = read_text("guess,count\nhello,3\nworld,4", None).unwrap();
    assert_eq!(format!("{:?}", counted.words), "[HELLO, WORLD]");
    assert_eq!(counted.notices()[0], "Skipped the heading “guess,count”.");
}

#[test]
fn a_first_word_in_the_form_of_the_rest_is_kept() {
    check("guess\n\ncrane\n\nslate", "GUESS CRANE SLATE", &[]);
    check("word\nCrane\nslate\nguess", THREE, &["Skipped the heading “word”."]);
    check("Guess\nCRANE\nslate", "GUESS CRANE SLATE", &[]);
    let notice = |word| format!("Read “{word}” as a word. If it is a heading, remove it.");
    check("words\ncords\nlords\n", "WORDS CORDS LORDS", &[&notice("words")]);
    check("WORDS,HELLO\nQUITE,FANCY\n", "WORDS HELLO QUITE FANCY", &[&notice("WORDS")]);
}

#[test]
fn the_total_of_a_table_is_no_word() {
    let summed = read_text("word,count\napple,1\nlemon,2\nTotal,3", None).unwrap();
    assert_eq!(format!("{:?}", summed.words), "[APPLE, LEMON]");
    assert!(summed.notices().concat().contains("Total,3"));
    assert_eq!(read_text("word,count\napple,1\ntotal,3", None).unwrap().words.len(), 2);
    let added_up = read_text("word;share\napple;0,25\nlemon;0,75\ntotal;1", None).unwrap();
    assert_eq!(added_up.words, summed.words);
    assert_eq!(read_text("apple,1\nlemon,2\nTotal,3", None).unwrap().words, summed.words);
    assert_eq!(read_text("apple,lemon\nTotal,mango", None).unwrap().words.len(), 4);
}

#[test]
fn a_gap_under_the_first_word_of_a_named_column_loses_no_word() {
    let reading = read_text("Word\nApple\n\nLemon\nMango", None).unwrap();
    assert_eq!(format!("{:?}", reading.words), "[APPLE, LEMON, MANGO]");
}

#[test]
fn only_the_words_of_a_json_object_are_read() {
    let text = r#"{"title": "Fruit", "puzzle": ["ABCDE"],
        "words": ["apple",
        "ice cream", "lemon"]}"#;
    let reading = read_text(text, None).unwrap();
    assert_eq!(format!("{:?}", reading.words), "[APPLE, LEMON]");
    assert!(reading.notices().concat().contains("“ice cream” (line 3)"));
}

#[test]
fn a_definition_adds_no_words() {
    let notice = "Skipped 2 entries that are not 5 letters from A to Z: “- a fruit” (line 1), \
                  “: sour, sharp fruit” (line 2).";
    check("apple - a fruit\nlemon: sour, sharp fruit\n", "APPLE LEMON", &[notice]);
}

#[test]
fn only_the_named_column_of_a_table_is_read() {
    check(
        "Clue,Word,Level\n\"Large, noisy bird\",crane,tough\nstone,slate,tough\nfirst try,guess,",
        THREE,
        &["Skipped the heading “Clue,Word,Level”.", "Read only the column “Word”."],
    );
}

#[test]
fn a_header_is_never_read_as_words() {
    let reading = read_text("sep=,\nword,count\ncrane,1\n", Some(5)).unwrap();
    assert_eq!(reading.words, ["crane".parse().unwrap()]);
    assert_eq!(read_text("word,count\n", Some(5)), Err(ListError::Empty));
}

#[test]
fn what_does_not_fit_is_counted_and_shown() {
    check(
        b"crane\ncat\nslate\nice cream\nCRANE\ncaf\xE9s\nguess 12",
        THREE,
        &[
            "Skipped 1 repeat: “CRANE” (line 5).",
            "Skipped 4 entries that are not 5 letters from A to Z: “cat” (line 2), \
             “ice cream” (line 4), “cafés” (line 6), “12” (line 7).",
        ],
    );
    let many = read_text(&format!("crane\n{}", "x\n".repeat(1500)), None).unwrap().notices();
    assert!(many[0].starts_with("Skipped 1,500 entries"), "{many:?}");
    assert!(many[0].ends_with("(line 11) and 1,490 more."), "{many:?}");
}

#[test]
fn the_commonest_length_is_taken() {
    let notice = "Skipped 1 entry that is not 6 letters from A to Z: “crane” (line 2).";
    check("garden\ncrane\nporous", "GARDEN POROUS", &[notice]);
}

#[test]
fn a_refusal_names_its_cause() {
    let refusal = |file: &[u8]| read(file, Some(5)).unwrap_err().to_string();
    assert_eq!(refusal(b" \n,,\n"), "This list is empty. Write one word on each line.");
    assert_eq!(
        refusal(b"\ncat\ndog"),
        "This list has no word of 5 letters from A to Z. Line 2 has “cat”."
    );
    assert!(refusal(b"%PDF-1.7").starts_with("This is a PDF"));
    assert_eq!(read(&vec![b'a'; MAX_BYTES + 1], None), Err(ListError::TooLarge));
}

#[test]
fn the_limit_on_words_is_exact() {
    let word = |n: usize| (0..5).map(move |i| char::from(b'a' + (n / 26_usize.pow(i) % 26) as u8));
    let list = |size| (0..size).flat_map(|n| word(n).chain(['\n'])).collect::<String>();
    assert_eq!(read_text(&list(MAX_WORDS), None).unwrap().words.len(), MAX_WORDS);
    assert_eq!(read_text(&list(MAX_WORDS + 1), None), Err(ListError::TooManyWords));
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn any_text_gives_words_of_one_length_or_a_refusal(
        text in "(word|crane|[a-c]{3,6}|[,;\t|\"“é:# \r\n]){0,20}",
    ) {
        if let Ok(reading) = read_text(&text, None) {
            let length = reading.words[0].length();
            prop_assert!(reading.words.iter().all(|word| word.length() == length));
        }
    }
}
