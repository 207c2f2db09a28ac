//! Changes an input while keeping its form.
//!
//! Random bytes almost never leave JSON valid, or a compressed token's checksum right, so they
//! would test little but the first check of each reader.

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use miniz_oxide::{deflate, inflate};
use rand::{RngExt, seq::IndexedRandom};
use serde_json::{Value, json};
use veranda::games::common::{SeededRng, seeded_rng};

/// The ends of the limits, and of the integer types on either size of machine.
const NUMBERS: [i64; 22] = [
    0,
    1,
    2,
    4,
    8,
    9,
    20,
    21,
    60,
    90,
    255,
    3600,
    65_535,
    100_000,
    999_999,
    1_000_000,
    25_400_000,
    609_600_000,
    0x7FFF_FFFF,
    0xFFFF_FFFF,
    91_440_000_000,
    i64::MAX,
];

/// Names of variants that the fixtures may lack, and some words.
const NAMES: &str = "honest cheating absurdle mystery normal hard strict race duel together here \
    away left removed choosing guessing waiting solved out_of_guesses gave_up out_of_time won tied \
    lost start give_up leave undo resign curb open house stack running herringbone90 herringbone45 \
    basketweave metric imperial across E S SE SW W N NW NE heart star ring cross North West Lesson \
    Practice CYNIC PANIC PORCH NOON VERANDAS OOOOO _?_O 0001-01-01 9999-12-31";

pub struct Mutator<'a> {
    rng: SeededRng,
    /// Changes bytes with no regard to their form.
    scramble: &'a dyn Fn(&mut Vec<u8>, &mut SeededRng),
}

impl<'a> Mutator<'a> {
    pub fn new(seed: u64, scramble: &'a dyn Fn(&mut Vec<u8>, &mut SeededRng)) -> Self {
        Self { rng: seeded_rng(seed), scramble }
    }

    pub fn mutate(&mut self, input: &[u8]) -> Vec<u8> {
        let text = str::from_utf8(input).ok().filter(|_| self.rng.random_ratio(5, 6));
        let changed = text.and_then(|text| {
            self.packed(text).or_else(|| self.json(text)).or_else(|| self.lines(text))
        });
        changed.map_or_else(|| self.bytes(input), String::into_bytes)
    }

    fn bytes(&mut self, input: &[u8]) -> Vec<u8> {
        let mut bytes = input.to_vec();
        (self.scramble)(&mut bytes, &mut self.rng);
        bytes
    }

    fn packed(&mut self, token: &str) -> Option<String> {
        let packed = URL_SAFE_NO_PAD.decode(token.trim()).ok()?;
        let inside = inflate::decompress_to_vec_zlib_with_limit(&packed, 100_000).ok()?;
        Some(URL_SAFE_NO_PAD.encode(deflate::compress_to_vec_zlib(&self.mutate(&inside), 1)))
    }

    /// Repeats, drops or moves a line, or changes the message in a line of a transcript.
    fn lines(&mut self, text: &str) -> Option<String> {
        let mut lines: Vec<String> = text.split('\n').map(str::to_owned).collect();
        let [at, other] = [(); 2].map(|()| self.rng.random_range(0..lines.len()));
        match self.rng.random_range(0..12) {
            0 => lines.insert(other, lines[at].clone()),
            1 => drop(lines.remove(at)),
            2 => lines.swap(at, other),
            _ => {
                let (head, message) = lines[at].split_at(lines[at].find('{')?);
                lines[at] = head.to_owned() + &self.json(message)?;
            }
        }
        Some(lines.join("\n"))
    }

    fn json(&mut self, text: &str) -> Option<String> {
        let mut root: Value = serde_json::from_str(text).ok()?;
        let mut paths = Vec::new();
        list_paths(&root, String::new(), &mut paths);
        let (path, donor) = (paths.choose(&mut self.rng)?, paths.choose(&mut self.rng)?);
        let donor = root.pointer(donor)?.clone();
        self.change(root.pointer_mut(path)?, donor)?;
        Some(root.to_string())
    }

    fn change(&mut self, value: &mut Value, donor: Value) -> Option<()> {
        let rng = &mut self.rng;
        let number = *NUMBERS.choose(rng)?;
        let name = *NAMES.split_whitespace().collect::<Vec<_>>().choose(rng)?;
        match (rng.random_range(0..10), &mut *value) {
            (0, _) => *value = donor,
            (1, _) => *value = Value::Null,
            (_, Value::Null) => {
                *value = [json!(number), json!(name), json!([])].choose(rng)?.clone()
            }
            (_, Value::Bool(flag)) => *flag = !*flag,
            (2, Value::Number(_)) => *value = json!(u64::MAX),
            (3..=5, Value::Number(_)) => *value = json!(number),
            (_, Value::Number(old)) => {
                let (old, step) = (old.as_i64()?, 1 << rng.random_range(0..32));
                let near = [
                    old.checked_add(1),
                    old.checked_sub(1),
                    old.checked_neg(),
                    old.checked_add(step),
                    old.checked_sub(step),
                    Some(old / 2),
                ];
                *value = json!(near.choose(rng)?);
            }
            (2..=4, Value::String(text)) => *text = name.to_owned(),
            (_, Value::String(text)) => {
                *text = String::from_utf8_lossy(&self.mutate(text.as_bytes())).into_owned();
            }
            (_, Value::Array(items)) if items.is_empty() => items.push(donor),
            (kind, Value::Array(items)) => {
                let [at, other] = [(); 2].map(|()| rng.random_range(0..items.len()));
                match kind {
                    2 => items.truncate(at),
                    3 => items.swap(at, other),
                    4 | 5 => drop(items.remove(at)),
                    6 => items.extend(vec![items[at].clone(); 20]),
                    _ => items.insert(other, items[at].clone()),
                }
            }
            (_, Value::Object(fields)) => {
                let field = (*fields.keys().collect::<Vec<_>>().choose(rng)?).clone();
                fields.remove(&field);
            }
        }
        Some(())
    }
}

/// The JSON pointer of every part of `value`.
fn list_paths(value: &Value, path: String, paths: &mut Vec<String>) {
    for (index, item) in value.as_array().into_iter().flatten().enumerate() {
        list_paths(item, format!("{path}/{index}"), paths);
    }
    for (name, field) in value.as_object().into_iter().flatten() {
        list_paths(field, format!("{path}/{name}"), paths);
    }
    paths.push(path);
}
