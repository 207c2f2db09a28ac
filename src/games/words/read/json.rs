//! JSON: a list of rows, or an object with `puzzle` and `words`.
//!
//! A part is parsed only when it is wanted. A tree of the whole file can take a hundred times its
//! size in memory.

use std::{collections::BTreeMap, rc::Rc};

use serde::Deserialize;
use serde_json::value::RawValue;

use super::{FileError, MatrixFile, Place, WordList, line::push_row};
use crate::games::{
    common::text::{cause, excerpt},
    words::{Casing, Grid, MAX_CELLS, export::JSON_VERSION, puzzle::one_line},
};

const ROW_KEYS: [&str; 4] = ["puzzle", "grid", "matrix", "rows"];
const WORD_KEYS: [&str; 2] = ["words", "wordsToSearchFor"];

/// A title may start with a bracket too, but not with a bracket and then a quote.
pub(super) fn is_json(text: &str) -> bool {
    let rest = text.trim_start().strip_prefix(['[', '{']).map(str::trim_start);
    rest.is_some_and(|rest| rest.starts_with(['"', '[', ']', '{', '}']))
}

pub(super) fn matrix(text: &str) -> Result<MatrixFile, FileError> {
    let file = File::parse(text)?;
    let rows = file.list.or_else(|| file.members.get(&ROW_KEYS));
    let grid = match (rows.and_then(items), rows.and_then(string)) {
        (Some(rows), _) => Rc::new(grid(&rows)?),
        (_, Some(rows)) => super::matrix::read(&rows)?.grid,
        _ => return Err(invalid("it needs a list of rows, alone or under “puzzle”")),
    };
    let list = file.word_list(file.members.get(&WORD_KEYS))?;
    let notices = list.summary().into_iter().chain(list.notices).collect();
    Ok(MatrixFile { title: list.title, grid, words: list.words, message: list.message, notices })
}

pub(super) fn words(text: &str) -> Result<WordList, FileError> {
    let file = File::parse(text)?;
    match file.list.or_else(|| file.members.get(&WORD_KEYS)) {
        None => Err(invalid("it needs a list of words, alone or under “words”")),
        words => file.word_list(words),
    }
}

/// A list, or else an object.
struct File<'a> {
    list: Option<&'a RawValue>,
    members: Members<'a>,
}

impl<'a> File<'a> {
    fn parse(text: &'a str) -> Result<Self, FileError> {
        let root: &RawValue =
            serde_json::from_str(text).map_err(|error| invalid(&cause(&error)))?;
        let members = Members::of(root);
        let version = members.get(&["version"]).and_then(|it| it.get().parse::<u64>().ok());
        if members.text("format").starts_with("words.") && version > Some(JSON_VERSION.into()) {
            return Err(invalid("it was made by a newer version of Veranda"));
        }
        Ok(Self { list: root.get().starts_with('[').then_some(root), members })
    }

    fn word_list(&self, words: Option<&RawValue>) -> Result<WordList, FileError> {
        let entry = |word: &RawValue| {
            let text = string(word).or_else(|| string(Members::of(word).get(&["word"])?));
            // It has symbols or digits, so it is left out and named.
            text.unwrap_or_else(|| format!("[{}]", excerpt(word.get())))
        };
        let list = match words.map(|words| (items(words), string(words))) {
            None => WordList::default(),
            Some((Some(words), _)) => WordList::from_entries(words.into_iter().map(entry))?,
            Some((_, Some(text))) => WordList::from_lines(&text)?,
            Some(_) => return Err(invalid("“words” is not a list")),
        };
        let text = |key| one_line(&self.members.text(key));
        Ok(WordList { title: text("title"), message: text("message"), ..list })
    }
}

/// Empty for anything but an object.
struct Members<'a>(BTreeMap<String, &'a RawValue>);

impl<'a> Members<'a> {
    fn of(value: &'a RawValue) -> Self {
        Self(parse(value, '{').unwrap_or_default())
    }

    /// The first that has one of these names, in either case, and is not null.
    fn get(&self, names: &[&str]) -> Option<&'a RawValue> {
        let is_wanted = |name: &str| names.iter().any(|known| known.eq_ignore_ascii_case(name));
        let mut wanted = self.0.iter().filter(|(name, _)| is_wanted(name));
        wanted.find_map(|(_, &value)| (value.get() != "null").then_some(value))
    }

    fn text(&self, name: &str) -> String {
        self.get(&[name]).and_then(string).unwrap_or_default()
    }
}

fn items(value: &RawValue) -> Option<Vec<&RawValue>> {
    parse(value, '[')
}

fn string(value: &RawValue) -> Option<String> {
    parse(value, '"')
}

/// The first character tells a value's kind, and saves wording an error that nobody would read.
fn parse<'a, T: Deserialize<'a>>(value: &'a RawValue, opening: char) -> Option<T> {
    value.get().starts_with(opening).then(|| serde_json::from_str(value.get()).ok())?
}

fn grid(rows: &[&RawValue]) -> Result<Grid, FileError> {
    if rows.len() > MAX_CELLS {
        return Err(FileError::TooManyCells);
    }
    // The casing goes by all of the rows. Reading them twice is cheaper than holding them.
    let mut letters = String::new();
    for (row, number) in rows.iter().zip(1..) {
        letters.extend(fields(row, number)?.0);
    }
    let casing = Casing::of_rows(&letters);
    let (mut cells, mut width) = (Vec::new(), None);
    for (row, number) in rows.iter().zip(1..) {
        let (place, before) = (Place::Row(number), cells.len());
        let (fields, one_each) = fields(row, number)?;
        push_row(place, fields.iter().map(|field| field.trim()), one_each, casing, &mut cells)?;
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
fn fields(row: &RawValue, number: usize) -> Result<(Vec<String>, bool), FileError> {
    let too_many = MAX_CELLS + 1;
    let fields = match (items(row), string(row)) {
        (Some(cells), _) => {
            let cells = cells.into_iter().take(too_many).map(string);
            cells.collect::<Option<_>>().map(|cells| (cells, true))
        }
        (_, Some(text)) => {
            let fields: Vec<_> =
                text.split_whitespace().take(too_many).map(str::to_owned).collect();
            let one_each = fields.len() > 1;
            Some((fields, one_each))
        }
        _ => None,
    };
    fields.ok_or_else(|| invalid(&format!("row {number} is not text or a list of letters")))
}

fn invalid(cause: &str) -> FileError {
    FileError::Json(cause.to_owned())
}
