use proptest::prelude::*;
use veranda::games::{
    read::{Cause, Choices, Content, Outcome},
    wordle::{
        Word,
        word_list::{self, Length, MAX_BYTES, MAX_WORDS},
    },
};

use crate::common::seeded;

fn read(file: impl AsRef<[u8]>, length: Option<usize>) -> Outcome<Vec<Word>> {
    let length = length.map_or(Length::Preferred(5), Length::Fixed);
    word_list::read(&Content::File(file.as_ref().to_vec()), length, Choices::default())
}

#[track_caller]
fn check(file: impl AsRef<[u8]>, words: &str, notices: &[&str]) {
    let (file, length) = (file.as_ref(), words.find(' '));
    for length in [length, None] {
        let reading = read(file, length).expect("the list is readable");
        let read: Vec<String> = reading.found.iter().map(|word| word.to_string()).collect();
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
    for heading in ["Words", "word"] {
        let notice = format!("Line 1, “{heading}”, was read as a header.");
        check(format!("{heading}\ncrane\nslate\nguess"), THREE, &[&notice]);
    }
    for heading in ["Party words", "My list:", "Class 4B list", "Happy hours\n"] {
        let notice = format!("Line 1, “{}”, was read as the title.", heading.trim());
        check(format!("{heading}\ncrane\nslate\nguess"), THREE, &[&notice]);
    }
    check("# Theme night\ncrane\nslate\nguess", THREE, &[]);
}

#[test]
fn a_heading_of_five_letters_is_known_by_its_form() {
    for file in ["fruit\n\napple\nlemon", "Fruit\napple\nlemon", "Fruit\nAPPLE\nLEMON"] {
        check(file, "APPLE LEMON", &[&format!("Line 1, “{}”, was read as the title.", &file[..5])]);
    }
    let notice = "Line 1, “Fruit,Color”, was read as a header.";
    check("Fruit,Color\napple,green\nlemon,amber", "APPLE GREEN LEMON AMBER", &[notice]);
    let counted = read("guess,count\nhello,3\nworld,4", None).unwrap();
    assert_eq!(format!("{:?}", counted.found), "[HELLO, WORLD]");
    assert_eq!(counted.notices()[0], "Line 1, “guess,count”, was read as a header.");
}

#[test]
fn a_first_word_in_the_form_of_the_rest_is_kept() {
    check("guess\n\ncrane\n\nslate", "GUESS CRANE SLATE", &[]);
    check("word\nCrane\nslate\nguess", THREE, &["Line 1, “word”, was read as a header."]);
    check("Guess\nCRANE\nslate", "GUESS CRANE SLATE", &[]);
    check("words\ncords\nlords\n", "WORDS CORDS LORDS", &[]);
    check("WORDS,HELLO\nQUITE,FANCY\n", "WORDS HELLO QUITE FANCY", &[]);
}

#[test]
fn the_total_of_a_table_is_no_word() {
    let summed = read("word,count\napple,1\nlemon,2\nTotal,3", None).unwrap();
    assert_eq!(format!("{:?}", summed.found), "[APPLE, LEMON]");
    assert!(summed.notices().concat().contains("Total,3"));
    assert_eq!(read("word,count\napple,1\ntotal,3", None).unwrap().found.len(), 2);
    let added_up = read("word;share\napple;0,25\nlemon;0,75\ntotal;1", None).unwrap();
    assert_eq!(added_up.found, summed.found);
    assert_eq!(read("apple,1\nlemon,2\nTotal,3", None).unwrap().found, summed.found);
    assert_eq!(read("apple,lemon\nTotal,mango", None).unwrap().found.len(), 4);
}

#[test]
fn a_gap_under_the_first_word_of_a_named_column_loses_no_word() {
    let reading = read("Word\nApple\n\nLemon\nMango", None).unwrap();
    assert_eq!(format!("{:?}", reading.found), "[APPLE, LEMON, MANGO]");
}

#[test]
fn only_the_words_of_a_json_object_are_read() {
    let text = r#"{"title": "Fruit", "puzzle": ["ABCDE"],
        "words": ["apple",
        "ice cream", "lemon"]}"#;
    let reading = read(text, None).unwrap();
    assert_eq!(format!("{:?}", reading.found), "[APPLE, LEMON]");
    assert!(reading.notices().concat().contains("“ice cream” (row 2)"));
}

#[test]
fn a_definition_adds_no_words() {
    let notice = "Each line is a word and then its clue.";
    check("apple - a fruit\nlemon: sour, sharp fruit\n", "APPLE LEMON", &[notice]);
}

#[test]
fn only_the_named_column_of_a_table_is_read() {
    check(
        "Clue,Word,Level\n\"Large, noisy bird\",crane,tough\nstone,slate,tough\nfirst try,guess,",
        THREE,
        &[
            "Line 1, “Clue,Word,Level”, was read as a header.",
            "Column 2 (“Word”) holds the words, and column 1 their clues.",
        ],
    );
}

#[test]
fn a_header_is_never_read_as_words() {
    let reading = read("sep=,\nword,count\ncrane,1\n", Some(5)).unwrap();
    assert_eq!(reading.found, ["crane".parse().unwrap()]);
    assert_eq!(read("word,count\n", Some(5)).unwrap_err().cause, Cause::Empty);
}

#[test]
fn what_does_not_fit_is_counted_and_shown() {
    check(
        "crane\ncat\nslate\nice cream\nCRANE\ncafé$\nguess 12",
        THREE,
        &[
            "Skipped 1 repeat: “CRANE” (line 5).",
            "Skipped 3 entries that are not 5 letters: “cat” (line 2), \
             “ice cream” (line 4), “café$” (line 6).",
        ],
    );
    let many = read(format!("crane\n{}", "x\n".repeat(1500)), None).unwrap();
    let many = many.notices();
    assert!(many[0].starts_with("Skipped 1,500 entries"), "{many:?}");
    assert!(many[0].ends_with("(line 11) and 1,490 more."), "{many:?}");
}

#[test]
fn the_commonest_length_is_taken() {
    let notice = "Skipped 1 entry that is not 6 letters: “crane” (line 2).";
    check("garden\ncrane\nporous", "GARDEN POROUS", &[notice]);
}

#[test]
fn a_refusal_names_its_cause() {
    let refusal = |file: &[u8]| read(file, Some(5)).unwrap_err().to_string();
    assert_eq!(refusal(b" \n,,\n"), "This list is empty. Write one word on each line.");
    assert_eq!(
        refusal(b"\ncat\ndog"),
        "This list has no word of 5 letters. It has “cat” (line 2)."
    );
    assert!(refusal(b"%PDF-1.7").starts_with("This is a PDF"));
    assert_eq!(read(vec![b'a'; MAX_BYTES + 1], None).unwrap_err().cause, Cause::OverLimit);
}

#[test]
fn the_limit_on_words_is_exact() {
    let word = |n: usize| (0..5).map(move |i| char::from(b'a' + (n / 26_usize.pow(i) % 26) as u8));
    let list = |size| (0..size).flat_map(|n| word(n).chain(['\n'])).collect::<String>();
    assert_eq!(read(list(MAX_WORDS), None).unwrap().found.len(), MAX_WORDS);
    assert_eq!(read(list(MAX_WORDS + 1), None).unwrap_err().cause, Cause::OverLimit);
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn any_text_gives_words_of_one_length_or_a_refusal(
        text in "(word|crane|[a-c]{3,6}|[,;\t|\"“é:# \r\n]){0,20}",
    ) {
        if let Ok(reading) = read(&text, None) {
            let length = reading.found[0].length();
            prop_assert!(reading.found.iter().all(|word| word.length() == length));
        }
    }
}
