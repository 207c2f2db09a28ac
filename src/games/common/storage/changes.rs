//! Changes that were worked out on a copy of storage.

use serde::{Deserialize, Serialize};

use super::Contents;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Change {
    pub key: String,
    pub before: Option<String>,
    pub after: Option<String>,
}

/// What turns `before` into `after`.
pub fn changes(before: &Contents, after: &Contents) -> Vec<Change> {
    let added = after.keys().filter(|key| !before.contains_key(*key));
    let changed = before.keys().chain(added).filter(|key| before.get(*key) != after.get(*key));
    let change = |key: &String| Change {
        key: key.clone(),
        before: before.get(key).cloned(),
        after: after.get(key).cloned(),
    };
    changed.map(change).collect()
}
