//! JSON: a list of rows, or an object with `puzzle` and `words`.

use std::rc::Rc;

use serde_json::Value;

use super::{FileError, MatrixFile, Place, WordList, line::push_row};
use crate::games::{
    common::text::excerpt,
    word_search::{Casing, Grid, MAX_CELLS, export::JSON_VERSION, puzzle::one_line},
};

const ROW_KEYS: [&str; 4] = ["puzzle", "grid", "matrix", "rows"];
const WORD_KEYS: [&str; 2] = ["words", "wordsToSearchFor"];

/// A title may start with a bracket too, but not with a bracket and then a quote.
pub(super) fn is_json(text: &str) -> bool {
    let rest = text.trim_start().strip_prefix(['[', '{']).map(str::trim_start);
    rest.is_some_and(|rest| rest.starts_with(['"', '[', ']', '{', '}']))
}

pub(super) fn matrix(text: &str) -> Result<MatrixFile, FileError> {
    let root = parse(text)?;
    let rows = if root.is_array() { Some(&root) } else { member(&root, &ROW_KEYS) };
    let grid = match rows {
        Some(Value::Array(rows)) => Rc::new(grid(rows)?),
        Some(Value::String(rows)) => super::matrix::read(rows)?.grid,
        _ => return Err(invalid("it needs a list of rows, alone or under “puzzle”")),
    };
    let list = list(&root, member(&root, &WORD_KEYS))?;
    let notices = list.summary().into_iter().chain(list.notices).collect();
    Ok(MatrixFile { title: list.title, grid, words: list.words, message: list.message, notices })
}

pub(super) fn words(text: &str) -> Result<WordList, FileError> {
    let root = parse(text)?;
    let words = if root.is_array() { Some(&root) } else { member(&root, &WORD_KEYS) };
    let words = words.ok_or_else(|| invalid("it needs a list of words, alone or under “words”"))?;
    list(&root, Some(words))
}

fn parse(text: &str) -> Result<Value, FileError> {
    let root: Value = serde_json::from_str(text).map_err(|error| invalid(&error.to_string()))?;
    let is_ours = root["format"].as_str().is_some_and(|format| format.starts_with("words."));
    if is_ours && root["version"].as_u64() > Some(JSON_VERSION.into()) {
        return Err(invalid("it was made by a newer version of Veranda"));
    }
    Ok(root)
}

fn member<'a>(root: &'a Value, keys: &[&str]) -> Option<&'a Value> {
    let mut members = root.as_object()?.iter().filter(|(_, value)| !value.is_null());
    let is_wanted = |name: &str| keys.iter().any(|key| key.eq_ignore_ascii_case(name));
    members.find(|(name, _)| is_wanted(name)).map(|(_, value)| value)
}

fn grid(rows: &[Value]) -> Result<Grid, FileError> {
    let rows: Vec<(Vec<&str>, bool)> =
        rows.iter().zip(1..).map(fields).collect::<Result<_, _>>()?;
    let all: String = rows.iter().flat_map(|(fields, _)| fields.iter().copied()).collect();
    let casing = Casing::of_rows(&all);
    let (mut cells, mut width) = (Vec::new(), None);
    for ((fields, one_each), number) in rows.into_iter().zip(1..) {
        let (place, before) = (Place::Row(number), cells.len());
        push_row(place, fields.into_iter(), one_each, casing, &mut cells)?;
        let found = cells.len() - before;
        let expected = *width.get_or_insert(found);
        if cells.len() > MAX_CELLS {
            return Err(FileError::TooManyCells);
        }
        if found != expected {
            return Err(FileError::UnequalRows { place, found, model: Place::Row(1), expected });
        }
    }
    Grid::from_cells(width.unwrap_or(0), cells).ok_or(FileError::Empty)
}

/// A row's fields, and whether each must be one cell.
fn fields((row, number): (&Value, usize)) -> Result<(Vec<&str>, bool), FileError> {
    let fields = match row {
        Value::String(text) => {
            let fields: Vec<&str> = text.split_whitespace().collect();
            let one_each = fields.len() > 1;
            Some((fields, one_each))
        }
        Value::Array(cells) => {
            let cells = cells.iter().map(|cell| cell.as_str().map(str::trim));
            cells.collect::<Option<_>>().map(|cells| (cells, true))
        }
        _ => None,
    };
    fields.ok_or_else(|| invalid(&format!("row {number} is not text or a list of letters")))
}

fn list(root: &Value, words: Option<&Value>) -> Result<WordList, FileError> {
    let entry = |word: &Value| match word.as_str().or_else(|| word["word"].as_str()) {
        Some(text) => text.to_owned(),
        // It has symbols or digits, so it is left out and named.
        None => format!("[{}]", excerpt(&word.to_string())),
    };
    let list = match words {
        None => WordList::default(),
        Some(Value::String(text)) => WordList::from_lines(text)?,
        Some(Value::Array(words)) => WordList::from_entries(words.iter().map(entry))?,
        Some(_) => return Err(invalid("“words” is not a list")),
    };
    let text = |key| one_line(member(root, &[key]).and_then(Value::as_str).unwrap_or_default());
    Ok(WordList { title: text("title"), message: text("message"), ..list })
}

fn invalid(cause: &str) -> FileError {
    FileError::Json(cause.to_owned())
}
