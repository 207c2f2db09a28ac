use crate::*;

const FRUIT: &str = "PLUMXQZ EKHTWVB ADFIGJY RNCOSUT QWZMELO";

#[test]
fn a_labelled_list_is_never_more_rows() {
    check(matrix, &[(text("B O X E S\nC A T S Y\n\nWords:\nO X\ncat"), "BOXES CATSY / O X, cat")]);
}

#[test]
fn stray_quotes_in_a_title_do_not_swallow_its_export() {
    let puzzle = Puzzle::bare(r#"6" pots,"big"#, Grid::new(2, "ABCD").unwrap().into());
    check(matrix, &[(text(&Export::Text.write(&puzzle)), r#"AB CD / 6" pots, "big |"#)]);
}

#[test]
fn the_title_and_the_list_may_stand_anywhere() {
    let [titled, upper, lower] =
        ["MY FRUIT | PLUM, PEAR, FIG", "PLUM, PEAR, FIG", "plum, pear, fig"]
            .map(|list| format!("{FRUIT} / {list}"));
    let packed = FRUIT.replace(' ', "\n");
    check(
        matrix,
        &[
            (case("grids/title-over-rows.csv"), &titled),
            (case("grids/words-first.txt"), &upper),
            (case("grids/size-then-words.txt"), &upper),
            (case("grids/list-beside.csv"), &lower),
            (case("grids/labelled.csv"), &lower),
            (text(&format!("7 5\n{packed}\nPLUM\nPEAR\nFIG")), &upper),
            (text(&format!("PLUM, PEAR, FIG\n{packed}")), &upper),
            (text(&format!("plum pear fig\n\n{packed}")), &lower),
            (text("Words,,C,A,T\ncat,,O,X,E\ndog,,D,O,G\ncod,,,,"), "CAT OXE DOG / cat, dog, cod"),
            (
                text("C,A,T,,Word,Clue\nO,X,E,,cat,purrs\nD,O,G,,dog,barks\n,,,,cod,swims"),
                "CAT OXE DOG / cat=purrs, dog=barks, cod=swims",
            ),
            (text("C A T    cat\nO X E    dog\nD O G"), "CAT OXE DOG / cat, dog"),
            (text("  1 2 3\nA C A T\nB O X E\nC D O G"), "CAT OXE DOG /"),
            (text(",A,B,C\nA,C,A,T\nB,O,X,E\nC,D,O,G"), "CAT OXE DOG /"),
            (
                text(
                    "Cats, dogs\nC A T\nO X E\nD O G\n\nHave fun with this one, everybody in class\ncod",
                ),
                "CAT OXE DOG / Cats, dogs | cod",
            ),
            (
                text("CATSX,,cat\nOXENX,,dog\nDOGSX,,\nXXXXX,,"),
                "CATSX OXENX DOGSX XXXXX / cat, dog",
            ),
            (text("CATSX   cat\nOXENX   dog\nDOGSX"), "CATSX OXENX DOGSX / cat, dog"),
            (text("1| C A T\n2| O X E\n3| D O G"), "CAT OXE DOG /"),
            (text("3\n4\nCATS\nOXEN\nDOGS\nCAT"), "CATS OXEN DOGS / CAT"),
            (
                text("C A T\nO X E\nD O G\n\ncat\n\nSolution\nC A T\nO X E\nD O G"),
                "CAT OXE DOG / cat",
            ),
            (text("[['c', 'a', 't'],\n ['o', 'x', 'e']]"), "CAT OXE /"),
        ],
    );
}

#[test]
fn a_generators_export_reads_at_every_size() {
    for side in 5..=15 {
        let row = |at| {
            (0..side).map(move |n| {
                if at == 0 && n < 3 { &"CAT"[n..=n] } else { &"QXZJVKW"[(at + n) % 7..][..1] }
            })
        };
        let rows = |between: &str| {
            (0..side).map(|at| row(at).collect::<Vec<_>>().join(between)).collect::<Vec<_>>()
        };
        let expected = format!("{} / WORD SEARCH | CAT, DOG", rows("").join(" "));
        let (csv, spaced) = (rows(",").join("\r\n"), rows(" ").join("\n"));
        let key = "Answer Key (*Secret Words): ";
        check(
            matrix,
            &[
                (
                    text(&format!(
                        "WORD SEARCH\r\n{csv}\r\n\"\"\r\nWord List:\r\nCAT,DOG\r\n\"* Words can go E, and, S.\"\r\n\"\"\r\n{key}\r\n\"CAT E @ (1, 1)\""
                    )),
                    &expected,
                ),
                (
                    text(&format!(
                        "-----\n WORD SEARCH\n-----\n{spaced}\n\nFind these words: CAT, DOG\n* Words can go E.\n\n{key}CAT E @ (1, 1)"
                    )),
                    &expected,
                ),
                (
                    text(&format!(
                        " WORD SEARCH\n ─────\n{spaced}\n ─────\nFind words going S, and, E:\nCAT, DOG\n\n{key}CAT E @ (1, 1),\nDOG S @ (2, 2)"
                    )),
                    &expected,
                ),
            ],
        );
    }
}

#[test]
fn empty_cells_that_make_an_outline_are_a_shape() {
    const DIAMOND: &str = "··A·· ·BCD· EFGHI ·JKL· ··M·· /";
    check(
        matrix,
        &[
            (case("grids/shaped.json"), "··PLU·· ·KFIGV· PEARXJY ·NCOSU· ··ZME·· / FIG, PEAR"),
            (text(",,A,,\n,B,C,D,\nE,F,G,H,I\n,J,K,L,\n,,M,,"), DIAMOND),
            (text("\t\tA\t\t\n\tB\tC\tD\t\nE\tF\tG\tH\tI\n\tJ\tK\tL\t\n\t\tM\t\t"), DIAMOND),
            (text("    A\n  B C D\nE F G H I\n  J K L\n    M"), DIAMOND),
            (text("  A\n BCD\nEFGHI\n JKL\n  M"), DIAMOND),
            (text(". . A . .\n. B C D .\nE F G H I\n. J K L .\n. . M . ."), DIAMOND),
            (text("# # A # #\n# B C D #\nE F G H I\n# J K L #\n# # M # #"), DIAMOND),
            (text("--A--\n-BCD-\nEFGHI\n-JKL-\n--M--"), DIAMOND),
            (text(r#"["  A  ", " BCD ", "EFGHI", " JKL ", "  M  "]"#), DIAMOND),
            (text(",A,,B,\nC,D,E,F,G\n,H,I,J,\n,,K,,"), "·A·B· CDEFG ·HIJ· ··K·· /"),
            (text(",,A,,\n,B,C,D,\nE,F,,H,I\n,J,K,L,\n,,M,,"), "!line "),
            (text("A,B,C\nD,,F\nG,H,I"), "!line 2, the cell in column 2 is empty"),
            (
                text(r#"[["", "B", "C"], ["D", "E", "F"], ["G", "H", "I"]]"#),
                "!row 1, the cell in column 1 is empty",
            ),
            (text("A\nB C\nD E F\nG H I J"), "!row equality"),
            (text("A,B,C,D\nE,F,G\nH,I\nJ,K,L,M"), "!row equality"),
            (text("AAAA\nAAAA\nAAA"), "!row equality"),
        ],
    );
}
