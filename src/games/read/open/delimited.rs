//! CSV, and plain text, which is CSV of one column.

use crate::games::read::{Cause, Form, Stop, Table};

/// The first wins a tie: a comma is the likeliest to stand inside a cell.
const DELIMITERS: [char; 4] = ['\t', ';', '|', ','];

pub(super) fn table(text: &str) -> Result<Table, Stop> {
    let text = text.replace('│', "|");
    let delimiter = delimiter(&text);
    let mut reader = csv::ReaderBuilder::new()
        .delimiter(delimiter as u8)
        .has_headers(false)
        .flexible(true)
        // A lone quote is a typing slip, and must not swallow the lines after it.
        .quoting(text.matches('"').count().is_multiple_of(2))
        .from_reader(text.as_bytes());
    let (mut table, mut record) = (Table::new(Form::Text(delimiter)), csv::StringRecord::new());
    let mut gap = 0;
    loop {
        let (byte, line) = (reader.position().byte() as usize, reader.position().line() as usize);
        let empty = text.bytes().skip(byte).take_while(|&byte| byte == b'\n').count();
        match reader.read_record(&mut record) {
            Ok(true) if table.push((line + empty, gap + empty), &record)? => gap = 0,
            Ok(true) => gap += empty + 1,
            Ok(false) => return Ok(table),
            Err(_) => return Err(Cause::Unreadable.says(format!("Line {line} cannot be read."))),
        }
    }
}

/// The one that the most lines have, outside quotes.
fn delimiter(text: &str) -> char {
    let lines_with = |&delimiter: &char| {
        let has = |line: &&str| line.trim().split('"').step_by(2).any(|it| it.contains(delimiter));
        text.lines().take(500).filter(has).count()
    };
    DELIMITERS.into_iter().rev().max_by_key(lines_with).unwrap_or(',')
}
