//! Holds what today's code writes to what a release wrote.

use serde_json::Value;

use super::project_file;

/// A file of `tests/cases/<puzzle>/formats`.
pub fn fixture(puzzle: &str, name: &str) -> String {
    let path = project_file(&format!("tests/cases/{puzzle}/formats/{name}"));
    std::fs::read_to_string(&path).unwrap_or_else(|error| panic!("{}: {error}", path.display()))
}

/// A message may gain fields. Its wording may change, and so may the bytes of what is compressed.
pub fn assert_same_message(released: &str, now: &str) {
    fn keeps(released: &Value, now: &Value) -> bool {
        match (released, now) {
            (Value::Object(fields), _) => fields.iter().all(|(name, old)| {
                let is_free = ["message", "save"].contains(&name.as_str())
                    || name == "code" && fields.contains_key("in_dictionary");
                now.get(name).is_some_and(|new| is_free && new.is_string() || keeps(old, new))
            }),
            (Value::Array(old), Value::Array(new)) => {
                old.len() == new.len() && old.iter().zip(new).all(|(old, new)| keeps(old, new))
            }
            _ => released == now,
        }
    }
    let read = |text| serde_json::from_str(text).expect("a message is JSON");
    assert!(keeps(&read(released), &read(now)), "released: {released}\n     now: {now}");
}

/// All that an SVG file says, in order. How it looks may change.
pub fn svg_texts(svg: &str) -> Vec<&str> {
    svg.split("<text").skip(1).filter_map(|rest| rest.split(['>', '<']).nth(1)).collect()
}
