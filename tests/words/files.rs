use proptest::prelude::*;

use crate::*;

fn read(text: &str) -> Reading<MatrixFile> {
    matrix(text.as_bytes()).unwrap_or_else(|error| panic!("{text:?}: {error}"))
}

fn refusal(bytes: &[u8]) -> String {
    matrix(bytes).expect_err("the file is refused").to_string()
}

#[test]
fn every_way_of_saving_sunday_reads_alike() {
    let sunday = matrix(case("sunday.txt")).unwrap().found.grid;
    assert_eq!(&sunday, Puzzle::starter().grid());
    let folder = common::project_file("tests/cases/words/same-as-sunday");
    let names: Vec<_> = folder.read_dir().unwrap().map(|file| file.unwrap().path()).collect();
    assert_eq!(names.len(), 9);
    for name in names {
        let file = matrix(std::fs::read(&name).unwrap()).unwrap();
        assert_eq!(file.found.grid, sunday, "{name:?}");
        let has_title = name.file_name().unwrap().to_string_lossy().contains("title");
        assert_eq!(!file.notices().is_empty(), has_title, "{name:?}: {:?}", file.notices());
    }
    let file = matrix(case("same-as-sunday/title-and-word-list.txt")).unwrap();
    assert_eq!(file.found.list.title, "Sunday puzzle no. 3");
    assert_eq!(file.found.list.words(), ["noodle", "sheep", "cloud"]);
    assert_eq!(file.notices().len(), 2);
}

#[test]
fn a_refusal_names_the_cause_and_the_line() {
    for (name, message) in [
        ("digit.txt", "On line 3, in column 4, “0” is not a letter."),
        ("empty-cell.csv", "On line 4, the cell in column 6 is empty."),
        ("empty.txt", "The file is empty: there are no letters on line 1 or after it."),
        (
            "short-row.txt",
            "The matrix does not have row equality: line 5 has 10 letters, but line 1 has 11.",
        ),
    ] {
        assert_eq!(refusal(&case(&format!("refused/{name}"))), message);
    }
}

#[test]
fn text_around_the_rows_is_skipped_with_a_notice() {
    for text in [
        "ANIMALS\n\nABCD\nEFGH\nIJKL",
        "PETS\n\nABCD\nEFGH\nIJKL",
        "Animals\nABCD\nEFGH\nIJKL",
        "MY FIRST PUZZLE\nABCD\nEFGH\nIJKL",
        "ANIMALS\nA B C D\nE F G H\nI J K L",
        "[Draft]\n\nABCD\nEFGH\nIJKL",
        "// a note\nABCD\nEFGH\nIJKL",
        "sep=;\nA;B;C;D\nE;F;G;H\nI;J;K;L",
        "ABCD\nEFGH\nIJKL\n\nCAT\nHORSE\nDOG",
        "ABCD\nEFGH\nIJKL\n\nbear\nwolf",
        "ABCD\nEFGH\nIJKL\n\nWORDS\nBEAR\nWOLF",
        "ABCD\nEFGH\nIJKL\nWords:\nBEAR\nWOLF",
        "Words: bear, wolf\n\nABCD\nEFGH\nIJKL",
        "A B C D\nE F G H\nI J K L\n\nBEAR\nWOLF\nLYNX\nDEER",
        "A B C D\nE F G H\nI J K L\n\nAnswer key:\nA B C D\n. . . .\n. . . .",
        ",1,2,3,4\n1,A,B,C,D\n2,E,F,G,H\n3,I,J,K,L",
        ",A,B,C,D\n1,A,B,C,D\n2,E,F,G,H\n3,I,J,K,L",
        "1. ABCD\n2. EFGH\n3. IJKL",
        "ABCD\nEFGH\n\nIJKL",
        r#"{"puzzle": ["ABCD", "EFGH", "IJKL"], "words": ["abc"]}"#,
    ] {
        let file = read(text);
        assert_eq!(file.found.grid, grid("ABCD EFGH IJKL"), "{text:?}");
        assert!(!file.notices().is_empty(), "{text:?}");
    }
}

#[test]
fn a_list_never_takes_the_place_of_the_matrix_or_joins_it() {
    for (text, rows, words) in [
        ("CATS\nOXEN\nDOGS\n\ncat\ndog\nhen\nowl\nbee\nant", "CATS OXEN DOGS", 6),
        ("CATS\nOXEN\nDOGS\n\nELEPHANT\nKANGAROO", "CATS OXEN DOGS", 2),
        ("CATS\nOXEN\nDOGS\n\nCATS\nDOGS\nCOD", "CATS OXEN DOGS", 3),
        ("CATS\nOXEN\nDOGS\n\nCATS\nDOGS\nOXEN", "CATS OXEN DOGS", 3),
        ("CATS\nOXEN\nDOGS\n\nCOD\nBIRD", "CATS OXEN DOGS", 2),
        ("CATS\n\nOXEN\n\nDOGS\n\n\ncat\ndog\nhen\nowl\nbee", "CATS OXEN DOGS", 5),
        ("cat\ndog\n\nCATS\nOXEN\nDOGS", "CATS OXEN DOGS", 2),
        ("C A T S\nO X E N\nD O G S\nCATS\nDOGS", "CATS OXEN DOGS", 2),
        ("CATS\nOXEN\nDOGS\n\nCAT  DOG  COD  OXEN\nCATS  DOGS", "CATS OXEN DOGS", 6),
        ("CATS\nOXEN\nDOGS\nFind these words:\ncat dog cod\nox en", "CATS OXEN DOGS", 4),
        ("C A T D O G\n\ncat\ndog", "CATDOG", 2),
        ("CATDOG\n\ncat\ndog", "CATDOG", 2),
        ("CATDOG\n\ncat", "CATDOG", 1),
        ("Title\n\nCAT", "CAT", 0),
        ("TITLE\n\nCAT", "CAT", 0),
    ] {
        let file = read(text);
        assert_eq!(file.found.grid, grid(rows), "{text:?}");
        assert_eq!(file.found.list.words().len(), words, "{text:?}: {:?}", file.found.list.words());
        assert!(!file.notices().is_empty(), "{text:?}");
    }
}

#[test]
fn other_layouts_need_no_notice() {
    for text in [
        "\"A\",\"B\",\"C\"\n\"D\",\"E\",\"F\"",
        ",,A,B,C,\n,,D,E,F,",
        "a, b, c\rd, e, f\r",
        "\tABC\n\tDEF",
        "\"A B C\",,\n\"D E F\",,",
        "| A | B | C |\n|---|---|---|\n| D | E | F |",
        r#"["abc", "def"]"#,
        "```json\n[\"abc\", \"def\"]\n```",
        r#"[["a", "b", "c"], ["d", "e", "f"]]"#,
        r#"{"grid": ["A B C", "D E F"]}"#,
    ] {
        let file = read(text);
        assert_eq!((&file.found.grid, file.notices()), (&grid("ABC DEF"), vec![]), "{text:?}");
    }
}

#[test]
fn a_damaged_first_or_last_row_is_never_taken_for_other_text() {
    for (text, expected) in [
        ("ABC\nEFGH\nIJKL", "line 1 has 3 letters, but line 2 has 4"),
        ("ABCD\nEFGH\nIJK", "line 3 has 3 letters"),
        ("aBcD\nEfGh\nijk", "line 3 has 3 letters"),
        ("ABCD\n\nEFGH\n\nIJK", "line 5 has 3 letters"),
        ("AB\nABC\nABCD\nABCDE", "line 2 has 3 letters"),
        ("A,B,C\nD,E,F\nG,,", "line 3 has 1 letter,"),
        ("A B C\nD", "line 2 has 1 letter,"),
        ("C\nO X E N\nD O G S", "line 1 has 1 letter,"),
        ("C A T S\nO X E N\nBIR", "line 3 has 3 letters"),
        ("C A T S\nO X E N\nD O G S\nBIRD", "Line 4, “BIRD”"),
        ("ABC\nABCD\nABCDE\n\ncat\ndog", "line 2 has 4 letters"),
        ("A1CD\nEFGH\nIJKL", "line 1, in column 2, “1”"),
        ("1 B C D\nE F G H\nI J K L", "line 1, in column 1, “1”"),
        ("# B C D\nE F G H\nI J K L", "line 1, in column 1, “#”"),
        ("A B C D\nE F G H\nI J K 1", "line 3, in column 4, “1”"),
        ("AB CD\nEFGH\nIJKL", "Line 1, “AB CD”"),
        ("ABCD\nEFGH\nIJ L", "Line 3, “IJ L”"),
        ("ABCD\nEFGH\n1234", "line 3"),
        (",B,C,D\nE,F,G,H\nI,J,K,L", "line 1, the cell in column 1 is empty"),
        ("A,B,C,D\nE,F,G,H\nI,J,K,", "line 3 has 3 letters"),
        ("A,B,C,D\nE,FF,G,H\nI,J,K,L", "column 2 holds “FF”"),
        ("ABCD\nsome words here\nIJKL", "Line 2"),
        ("cat, dog, bird", "No matrix was found"),
        (r#"["abc", "de"]"#, "row 2 has 2 letters, but row 1 has 3"),
        (r#"["abc", 5]"#, "row 2, in column 1, “5”"),
        ("[\"abc\",\n\"de", "line 2"),
        (r#"{"format": "words.export", "version": 2}"#, "newer version"),
    ] {
        let message = refusal(text.as_bytes());
        assert!(message.contains(expected), "{text:?}: {message}");
    }
}

#[test]
fn each_letter_takes_one_cell_in_any_alphabet() {
    for (text, letters) in [
        ("e\u{301}ße\u{323}\u{302}", "ÉẞỆ"),
        ("ёи\u{306}ж", "ЁЙЖ"),
        ("άςω\u{301}", "ΑΣΩ"),
        ("iığ", "İIĞ"),
        ("किताब", "किताब"),
    ] {
        let grid = read(text).found.grid;
        assert_eq!(grid.width(), 3, "{text}");
        assert_eq!(grid.cells().iter().map(Letter::to_string).collect::<String>(), letters);
    }
}

#[test]
fn the_limits_hold_for_any_shape() {
    assert_eq!(read(&"A\n".repeat(MAX_CELLS)).found.grid.height(), MAX_CELLS);
    assert_eq!(read(&"A,".repeat(MAX_CELLS)).found.grid.width(), MAX_CELLS);
    assert_eq!(cause(matrix(vec![b'A'; MAX_CELLS + 1])), Some(Cause::OverLimit));
    assert_eq!(cause(matrix(vec![b' '; MAX_FILE_BYTES + 1])), Some(Cause::OverLimit));
}

#[test]
fn word_lists_read_as_people_write_them() {
    for (text, notices) in [
        ("cat\nice cream\nrock-'n'-roll", 0),
        ("\u{FEFF}cat\r\n\r\nice cream\r\n\r\nrock-'n'-roll\r\n", 0),
        ("cat, ice cream; rock-'n'-roll,", 0),
        ("1. cat\n2) ice cream\n• rock-'n'-roll", 0),
        ("Words: cat, ice cream, rock-'n'-roll", 0),
        (r#"["cat", "ice cream", "rock-'n'-roll"]"#, 0),
        ("```text\n- **cat**\n- ice cream\n- rock-'n'-roll\n```", 0),
        ("Word\ncat\nice cream\nrock-'n'-roll", 1),
        ("Unit 1,\nword,clue\ncat,\"Purrs\nand sleeps\"\nice cream,\nrock-'n'-roll,Loud", 3),
        ("id,word,clue\n1,cat,\"Purrs, sleeps\"\n2,ice cream,Cold\n3,rock-'n'-roll,Loud", 2),
        ("Week 3 spelling\n\ncat\nice cream\nrock-'n'-roll", 1),
        ("cat\nCAT\nice cream\nicecream\nx\nR2D2\nrock-'n'-roll", 3),
    ] {
        let list = crate::list(text.as_bytes()).unwrap();
        assert_eq!(list.found.words(), ["cat", "ice cream", "rock-'n'-roll"], "{text:?}");
        assert_eq!(list.notices().len(), notices, "{text:?}: {:?}", list.notices());
    }
    assert_eq!(typed("cat dog bird").unwrap().found.words(), ["cat", "dog", "bird"]);
    assert_eq!(
        typed("cat, x, Cat, R2D2, y").unwrap().notices(),
        [
            "Listed more than once, and kept once (1): Cat.",
            "Left out, as a word needs 2 letters (2): x, y.",
            "Left out, as a word has no digits or symbols (1): R2D2.",
        ]
    );
}

#[test]
fn the_total_of_a_table_is_no_word() {
    for (text, words) in [
        ("word,count\ncat,1\ndog,2\nTotal,9", "cat dog"),
        ("Word,Share\nCat,0.25\nDog,0.75\nTotal,1.00", "Cat Dog"),
        ("cat\t1\ndog\t2\nTOTAL\t3", "cat dog"),
        ("word,count\ncat,1\ndog,2\ntotal,7", "cat dog total"),
        ("word,clue\ncat,Purrs\nTotal,The sum", "cat Total"),
        ("cat\ndog\nTotal", "cat dog Total"),
    ] {
        let list = crate::list(text.as_bytes()).unwrap();
        assert_eq!(list.found.words().join(" "), words, "{text:?}");
        let is_told = list.notices().concat().contains("was skipped");
        assert_eq!(is_told, !words.to_lowercase().contains("total"), "{text:?}");
    }
}

#[test]
fn a_loaded_list_reads_the_same_from_the_makers_text_box() {
    for text in [
        "cat,title:Café",
        "cat,Words: dog",
        "[\"words\",\"cat\"]",
        "New York City,San Francisco Bay",
        "cat,- - dog",
        "cat,```dog",
        "cat,'''-dog",
        "cat,elk”\u{1}",
        "cat,elk",
        "cat,(elk!)",
        "cat,answer key",
    ] {
        let list = crate::list(text.as_bytes()).unwrap();
        assert_eq!(list.found.words().len(), 2, "{text}");
        let TypedList { text, choices, .. } = list.found.clone().typed();
        assert_eq!(WordList::read(&text, choices).unwrap().found.entries, list.found.entries);
    }
    let asking = crate::list(br#"{"cat": "It says:", "hen": "It lays eggs"}"#).unwrap().found;
    assert_eq!(asking.typed().text, "cat - It says\nhen - It lays eggs");
    assert_eq!(typed("cat\tIt says:\nhen\tIt lays eggs").unwrap().found.words(), ["cat", "hen"]);
    assert_eq!(typed("ICE\nice\n2 ı").unwrap().found.words(), ["ICE"]);
}

proptest! {
    #![proptest_config(common::seeded(2000))]

    #[test]
    fn no_text_causes_a_panic(
        text in "([ABé\u{301}ßi1·.,;|\"'#:= \t\n\\[{-]|Words:|Title:|\n\n){0,40}",
    ) {
        let _ = (matrix(text.as_bytes()), list(text.as_bytes()));
    }

    #[test]
    fn a_plain_rectangle_is_read_whole(
        rows in (1..7usize).prop_flat_map(|width| {
            prop::collection::vec(prop::collection::vec("[A-Z]", width), 1..7)
        }),
        between in prop::sample::select(vec!["", " ", ",", ";", "\t", ", "]),
        ending in prop::sample::select(vec!["\n", "\r\n", "\n\n"]),
    ) {
        let text: String = rows.iter().map(|row| row.join(between) + ending).collect();
        let expected = Grid::new(rows[0].len(), &rows.concat().concat()).unwrap();
        prop_assert_eq!(&*read(&text).found.grid, &expected);
    }

    #[test]
    fn one_lost_or_wrong_letter_is_always_refused(
        at in 0..99usize,
        slip in prop::sample::select(vec!["", " ", "0", "?", "-", "XX"]),
        between in prop::sample::select(vec!["", " ", ","]),
    ) {
        let mut cells: Vec<_> =
            Puzzle::starter().grid().cells().iter().map(Letter::to_string).collect();
        cells[at] = slip.to_owned();
        let text: String = cells.chunks(11).map(|row| row.join(between) + "\n").collect();
        let message = refusal(text.as_bytes()).to_lowercase();
        prop_assert!(message.contains(&format!("line {}", at / 11 + 1)), "{}", message);
    }
}
