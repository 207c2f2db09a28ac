//! Workbooks: `.xlsx` and `.ods`.

use std::io::{Cursor, Read};

use calamine::{Data, DataRef, Ods, Reader, SheetType, SheetVisible, Xlsx};
use quick_xml::events::{BytesStart, Event};
use zip::ZipArchive;

use super::part;
use crate::games::{
    common::text::normalise,
    read::{Cause, Choices, Form, Stop, Table},
};

const MOST_UNPACKED: usize = 50_000_000;
/// The rectangle from A1 to a sheet's last cell.
const MOST_CELLS: usize = 4_000_000;

/// The row and the column of each cell that is not empty, with its text, in reading order.
type Cells = Vec<((u32, u32), String)>;

pub(super) fn table(bytes: &[u8], choices: Choices) -> Result<Table, Stop> {
    let sheets = if check_size(bytes)? { ods(bytes)? } else { xlsx(bytes)? };
    if sheets.is_empty() {
        return Err(unreadable(()));
    }
    let sheets: Vec<_> = sheets.into_iter().filter(|(_, cells)| !cells.is_empty()).collect();
    let names: Vec<&str> = sheets.iter().map(|(name, _)| name.as_str()).collect();
    let (at, note) = part::choose("sheet", &names, choices)?;
    let cells = sheets.get(at).map_or(&[][..], |(_, cells)| cells);
    let width = cells.iter().map(|((_, column), _)| *column as usize + 1).max().unwrap_or(0);
    let height = cells.iter().map(|((row, _), _)| *row as usize + 1).max().unwrap_or(0);
    check(width.saturating_mul(height) <= MOST_CELLS)?;

    let (mut table, mut last) = (Table::new(Form::Sheet), 0);
    table.notes.extend(note);
    for row in cells.chunk_by(|one, next| one.0.0 == next.0.0) {
        let (mut texts, number) = (vec![""; width], row[0].0.0 as usize + 1);
        row.iter().for_each(|((_, column), text)| texts[*column as usize] = text);
        if table.push((number, number.saturating_sub(last + 1)), texts)? {
            last = number;
        }
    }
    Ok(table)
}

/// Reads cell by cell, since one stray cell far from the others would make a huge rectangle.
fn xlsx(bytes: &[u8]) -> Result<Vec<(String, Cells)>, Stop> {
    let mut book = Xlsx::new(Cursor::new(bytes)).map_err(unreadable)?;
    let (mut sheets, mut size) = (Vec::new(), 0);
    for name in visible(&book) {
        let mut cells = Vec::new();
        let mut reader = book.worksheet_cells_reader(&name).map_err(unreadable)?;
        while let Some(cell) = reader.next_cell().map_err(unreadable)? {
            if *cell.get_value() != DataRef::Empty {
                let text = normalise(&Data::from(cell.get_value().clone()).to_string());
                size += text.len() + 1;
                check(size <= MOST_UNPACKED)?;
                cells.push((cell.get_position(), text));
            }
        }
        sheets.push((name, cells));
    }
    Ok(sheets)
}

fn ods(bytes: &[u8]) -> Result<Vec<(String, Cells)>, Stop> {
    let mut book = Ods::new(Cursor::new(bytes)).map_err(unreadable)?;
    let names = visible(&book);
    let sheet = |name: String| {
        let range = book.worksheet_range(&name).map_err(unreadable)?;
        let (top, left) = range.start().unwrap_or_default();
        let cell = |(row, column, data): (usize, usize, &Data)| {
            ((top + row as u32, left + column as u32), normalise(&data.to_string()))
        };
        Ok((name, range.used_cells().map(cell).collect()))
    };
    names.into_iter().map(sheet).collect()
}

fn visible<'a>(book: &impl Reader<Cursor<&'a [u8]>>) -> Vec<String> {
    let sheets = book.sheets_metadata().iter().filter(|it| it.visible == SheetVisible::Visible);
    sheets.filter(|it| it.typ == SheetType::WorkSheet).map(|sheet| sheet.name.clone()).collect()
}

/// Unpacks the archive up to the limit, as the sizes that it states may be false. Gives whether it
/// is an OpenDocument file.
fn check_size(bytes: &[u8]) -> Result<bool, Stop> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(unreadable)?;
    let (mut left, mut is_ods, mut unpacked) = (MOST_UNPACKED, false, Vec::new());
    for at in 0..archive.len() {
        let file = archive.by_index(at).map_err(unreadable)?;
        let is_content = file.name_raw().eq_ignore_ascii_case(b"content.xml");
        check(file.size() <= left as u64)?;
        unpacked.clear();
        file.take(left as u64 + 1).read_to_end(&mut unpacked).map_err(unreadable)?;
        check(unpacked.len() <= left)?;
        left -= unpacked.len();
        if is_content {
            check_repeats(&unpacked)?;
            is_ods = true;
        }
    }
    Ok(is_ods)
}

/// OpenDocument packs again, by repeating rows and cells, and `calamine` unpacks all of that.
fn check_repeats(content: &[u8]) -> Result<(), Stop> {
    let repeats = |tag: &BytesStart, name: &str| {
        let value = tag.try_get_attribute(name).ok().flatten();
        value.and_then(|it| it.value.parse::<u32>().ok()).map_or(1.0, f64::from)
    };
    let mut xml = quick_xml::Reader::from_reader(content);
    // Floats, which cannot overflow.
    let [mut row, mut rows, mut column, mut copies, mut width] = [0.0_f64; 5];
    let [mut cells, mut earlier_cells, mut size] = [0.0; 3];
    loop {
        match xml.read_event().map_err(unreadable)? {
            Event::Start(tag) | Event::Empty(tag) => match tag.name().as_ref() {
                "table:table" => (earlier_cells, row, width) = (cells, 0.0, 0.0),
                "table:table-row" => {
                    (rows, column) = (repeats(&tag, "table:number-rows-repeated"), 0.0);
                    row += rows;
                }
                "table:table-cell" | "table:covered-table-cell" => {
                    let columns = repeats(&tag, "table:number-columns-repeated");
                    (column, copies) = (column + columns, rows * columns);
                    let is_filled =
                        |key: &str| key.starts_with("office:") || key == "table:formula";
                    if tag.attributes().flatten().any(|it| is_filled(it.key.as_ref())) {
                        width = width.max(column);
                        cells = earlier_cells + width * row;
                        size += (copies - 1.0) * tag.len() as f64;
                    }
                }
                "text:s" => size += copies * repeats(&tag, "text:c"),
                _ => {}
            },
            Event::Text(text) => size += copies * text.trim().len() as f64,
            Event::Eof => return Ok(()),
            _ => {}
        }
        check(cells <= MOST_CELLS as f64 && size <= MOST_UNPACKED as f64)?;
    }
}

fn check(is_within_limits: bool) -> Result<(), Stop> {
    const REFUSAL: &str = "Unpacked, the workbook is over the limit of 50 MB or 4,000,000 cells. \
                           Copy the words to a new one, or save it as CSV.";
    if is_within_limits { Ok(()) } else { Err(Cause::OverLimit.says(REFUSAL)) }
}

fn unreadable<E>(_: E) -> Stop {
    Cause::Unreadable.says(
        "This is a document, an archive or a damaged workbook. Copy its words and paste them \
         here, or save it as .xlsx, .ods, CSV or plain text.",
    )
}
