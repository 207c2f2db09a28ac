//! Records that are not JSON: `word: 'maple', hint: 'Gives syrup'`, as in a program or in YAML.

use crate::games::read::{Form, Stop, Table, names::Name};

const MOST_KEYS: usize = 20;

/// A table with the keys as its header. `None` unless most lines are fields, and the first key
/// comes again or the keys name a word and its clue.
pub(super) fn table(text: &str) -> Option<Result<Table, Stop>> {
    let lines = || text.lines().zip(1..).filter(|(line, _)| line.contains(char::is_alphabetic));
    let sample: Vec<Vec<_>> = lines().take(50).map(|it| fields(it.0).take(50).collect()).collect();
    let used: Vec<&str> = sample.iter().flatten().map(|(key, _)| *key).collect();
    let mut keys = Vec::new();
    for key in &used {
        if !keys.contains(key) && keys.len() < MOST_KEYS {
            keys.push(*key);
        }
    }
    let has = |name| keys.iter().any(|key| Name::of(key) == Some(name));
    let is_repeated = keys.len() * 2 <= used.len() && (keys.len() > 1 || keys == ["word"]);
    let is_mostly_fields = sample.iter().filter(|it| !it.is_empty()).count() * 2 > sample.len();
    let is_records = is_repeated || (keys.len() == 2 && has(Name::Words) && has(Name::Clue));
    (is_mostly_fields && is_records).then(|| {
        let (mut table, mut record) = (Table::new(Form::Text(',')), vec![""; keys.len()]);
        table.has_header = true;
        table.push((1, 0), &keys)?;
        let mut start = 1;
        for (line, number) in lines() {
            for (key, value) in fields(line) {
                let Some(column) = keys.iter().position(|known| *known == key) else { continue };
                if !record[column].is_empty() {
                    table.push((start, 0), &record)?;
                    (record, start) = (vec![""; keys.len()], number);
                }
                record[column] = value;
            }
        }
        table.push((start, 0), &record)?;
        Ok(table)
    })
}

/// Each `key: value` of a line. A value runs to its closing quote, or else to a comma.
fn fields(mut line: &str) -> impl Iterator<Item = (&str, &str)> {
    std::iter::from_fn(move || {
        let (key, rest) = line.split_once(':')?;
        let key = key.trim_matches(|c: char| !c.is_alphanumeric());
        let rest = rest.trim_start();
        let value;
        (value, line) = match rest.chars().next().filter(|c| "'\"`".contains(*c)) {
            Some(quote) => rest[1..].split_once(quote)?,
            None => rest.split_once([',', '}']).unwrap_or((rest, "")),
        };
        let is_key =
            !key.is_empty() && key.bytes().all(|it| it.is_ascii_alphabetic() || it == b'_');
        is_key.then_some((key, value))
    })
}
