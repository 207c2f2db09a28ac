use std::io::{Cursor, Write};

use zip::{ZipArchive, ZipWriter, write::SimpleFileOptions};

use crate::*;

#[test]
fn a_workbook_reads_as_its_csv() {
    let terms = list(&case("lists/terms.csv"), Choices::default()).unwrap().found;
    let fruit = matrix(&case("grids/list-beside.csv"), Choices::default()).unwrap().found;
    for ending in ["xlsx", "ods"] {
        let both = case(&format!("workbooks/two-sheets.{ending}"));
        check(list, &[(case(&format!("workbooks/terms.{ending}")), &terms), (both.clone(), "?")]);
        assert_eq!(corrected(matrix, &both, "Read “Puzzle”"), fruit);
        assert_eq!(corrected(list, &both, "Read “Puzzle”"), "plum, pear, fig");
        assert_eq!(corrected(five_letters, &both, "Read “Trees”"), "MAPLE CEDAR BIRCH");
    }
}

/// The workbook of terms, with `from` replaced in its XML.
fn edited(ending: &str, from: &str, to: &str) -> Content {
    let Content::File(bytes) = case(&format!("workbooks/terms.{ending}")) else { panic!("a file") };
    let mut old = ZipArchive::new(Cursor::new(bytes)).expect("an archive");
    let mut new = ZipWriter::new(Cursor::new(Vec::new()));
    for at in 0..old.len() {
        let file = old.by_index(at).expect("a member");
        let name = String::from_utf8_lossy(file.name_raw()).into_owned();
        let xml = std::io::read_to_string(file).expect("text").replace(from, to);
        new.start_file(name, SimpleFileOptions::default().compression_level(Some(1)))
            .expect("room");
        new.write_all(xml.as_bytes()).expect("room");
    }
    Content::File(new.finish().expect("room").into_inner())
}

#[test]
fn a_small_workbook_that_unpacks_past_the_limit_is_refused() {
    const LIMIT: &str = "!limit of 50 MB or 4,000,000 cells";
    let rows = r#"<table:table-row table:number-rows-repeated="1000000">"#;
    let columns = r#"<table:table-cell table:number-columns-repeated="16384" office:value-type"#;
    let blank = r#"<table:table-row table:number-rows-repeated="1048000"><table:table-cell table:number-columns-repeated="16384"/></table:table-row></table:table>"#;
    let terms = list(&case("lists/terms.csv"), Choices::default()).unwrap().found;
    check(
        list,
        &[
            (edited("xlsx", "solid", &"a".repeat(50_000_000)), LIMIT),
            (edited("xlsx", r#"r="B4""#, r#"r="XFD1000000""#), LIMIT),
            (edited("ods", "<table:table-row>", rows), LIMIT),
            (
                edited(
                    "ods",
                    "<table:table-row><table:table-cell office:value-type",
                    &format!("{}{columns}", rows.replace("1000000", "300")),
                ),
                LIMIT,
            ),
            // LibreOffice ends a formatted sheet so.
            (edited("ods", "</table:table>", blank), &terms),
            (edited("xlsx", r#"r="B4""#, r#"r="!""#), "!damaged workbook"),
            (Content::File(b"PK\x03\x04 and no more".to_vec()), "!damaged workbook"),
        ],
    );
}
